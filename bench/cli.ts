// The command line and the MCP server, as their users call them.
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { queries, samples, storeJournal } from './journals.ts'
import { bySize, medianTime, ratio, time, type Row } from './measure.ts'

const CLI = join(import.meta.dirname, '..', 'dist', 'cli.js')

async function measure(size: number): Promise<Row> {
  const { caller, ids } = await storeJournal(samples(size))
  const options = { cwd: caller.cwd, env: { ...process.env, DSH_HOME: `${caller.cwd}-home` } as Record<string, string> }
  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, [CLI, ...args], { ...options, stdio: 'ignore' })
  const words = queries(30)
  const remote = `${caller.cwd}-remote`
  execFileSync('git', ['init', '--quiet', '--bare', remote])
  run('init')
  run('search', 'first')

  const bare = await medianTime(15, () => execFileSync(process.execPath, ['-e', '0'], { stdio: 'ignore' }))
  const search = await medianTime(15, at => run('search', words[at]!))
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
    'first sync': await time(() => run('sync', remote)),
  }
  run('add', '-t', 'To sync', '-b', 'x')
  row['sync of one entry'] = await time(() => run('sync'))

  mkdirSync(join(caller.cwd, 'daybook', '.daybook-lock'))
  row["add after a writer's death"] = await time(() => run('add', '-t', 'After a crash', '-b', 'x'))

  const client = new Client({ name: 'bench', version: '1' })
  row['MCP connect'] = await time(() =>
    client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], ...options })),
  )
  const call = (verb: string, args: (at: number) => Record<string, unknown>): Promise<number> =>
    medianTime(30, at => client.callTool({ name: `annals_${verb}`, arguments: args(at) }))
  row['MCP query'] = await call('query', at => ({ query: words[at] }))
  row['MCP links'] = await call('links', at => ({ target: ids[at] }))
  row['MCP write, with its commit'] = await call('write', at => ({ title: `Note ${at}`, body: words.join(' ') }))
  await client.close()
  return row
}

export const benchCli = (sizes: number[]): Promise<void> => bySize('CLI and MCP, ms', sizes, measure)
