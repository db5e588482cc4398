// The command line and the MCP server, as their users call them.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { queries, samples, storeJournal } from './journals.ts'
import { CLI, processIn, startMcp } from './mcp.ts'
import { bySize, median, medianTime, paired, ratio, time, type Row } from './measure.ts'

async function measure(size: number): Promise<Row> {
  const { caller, ids } = await storeJournal(samples(size))
  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, [CLI, ...args], { ...processIn(caller.cwd), stdio: 'ignore' })
  const words = queries(30)
  const remote = `${caller.cwd}-remote`
  execFileSync('git', ['init', '--quiet', '--bare', remote])
  run('init')
  run('search', 'first')

  const startNode = (): unknown => execFileSync(process.execPath, ['-e', '0'], { stdio: 'ignore' })
  const taken = await paired(words.length, (side, at) => time(side ? () => run('search', '--', words[at]!) : startNode))
  const [bare, search] = [median(taken[0]), median(taken[1])]
  const row: Row = {
    'node -e 0': bare,
    search,
    'search ÷ node -e 0': ratio(search, bare),
    show: await medianTime(5, () => run('show', ids[7]!)),
    log: await medianTime(5, () => run('log')),
    links: await medianTime(5, () => run('links', 'src/part-9.ts')),
    add: await medianTime(5, at => run('add', '-t', `Entry ${at}`, '-b', words[at]!)),
    check: await time(() => run('check')),
    forget: await time(() => run('forget', '--yes', ids[7]!)),
    'first sync': await time(() => run('sync', remote, '--secrets', 'keep')),
  }
  run('add', '-t', 'To sync', '-b', 'x')
  row['sync of one entry'] = await time(() => run('sync'))

  mkdirSync(join(caller.cwd, 'daybook', '.daybook-lock'))
  row["add after a writer's death"] = await time(() => run('add', '-t', 'After a crash', '-b', 'x'))

  const started = performance.now()
  const server = await startMcp(caller.cwd)
  row['MCP connect'] = performance.now() - started
  row['MCP query'] = await medianTime(30, at => server.call('query', { query: words[at] }))
  row['MCP links'] = await medianTime(30, at => server.call('links', { target: ids[at + 8] }))
  await server.close()
  return row
}

export const benchCli = (sizes: number[]): Promise<void> => bySize('CLI and MCP, ms', sizes, measure)
