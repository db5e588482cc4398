// One engine's work in a process of its own, so that its memory and its cold start are its own.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { readDayText } from '../src/journal/format/read.ts'
import { queryJournal } from '../src/recall/query.ts'
import { callerFor } from './journals.ts'
import { quantile, time, times } from './measure.ts'
import { MINISEARCH_OPTIONS } from './minisearch.ts'

export interface EngineRun {
  /** The first query: a build, or the load of a saved index. */
  first: number
  p95: number
  megabytes: number
  /** The longest that the event loop was held. */
  held: number
}

const [engine, root, phase] = process.argv.slice(2) as [string, string, 'build' | 'saved']
const questions: string[] = JSON.parse(readFileSync(0, 'utf8'))

type Engine = { search(query: string): unknown; save?(): void }

function daybook(): Engine {
  const caller = callerFor(root)
  return { search: query => queryJournal(caller, { query }) }
}

/** It knows nothing of files, so each query first checks that none has changed. */
async function miniSearch(): Promise<Engine> {
  const { default: MiniSearch } = await import('minisearch')
  const [dir, saved] = [join(root, 'daybook'), `${root}-minisearch.json`]
  const files = (): string[] =>
    readdirSync(dir)
      .filter(name => /^\d/.test(name))
      .map(name => join(dir, name))
  let index: InstanceType<typeof MiniSearch> | undefined
  function load(): NonNullable<typeof index> {
    if (phase === 'saved') return MiniSearch.loadJSON(readFileSync(saved, 'utf8'), MINISEARCH_OPTIONS)
    const built = new MiniSearch(MINISEARCH_OPTIONS)
    for (const file of files())
      built.addAll(
        readDayText(readFileSync(file, 'utf8')).blocks.map(block => ({ ...block, id: file.slice(-13) + block.number })),
      )
    return built
  }
  return {
    search(query) {
      for (const file of files()) statSync(file)
      return (index ??= load()).search(query).slice(0, 5)
    },
    save: () => writeFileSync(saved, JSON.stringify(index)),
  }
}

const { search, save } = engine === 'daybook' ? daybook() : await miniSearch()
const delay = monitorEventLoopDelay({ resolution: 1 })
delay.enable()
await sleep(5)
const first = await time(() => search(questions[0]!))
const taken = await times(questions.length - 1, async run => {
  await sleep(0)
  await search(questions[run + 1]!)
})
const run: EngineRun = {
  first,
  p95: quantile(taken, 0.95),
  megabytes: process.resourceUsage().maxRSS / 1024,
  held: delay.max / 1e6,
}
if (phase === 'build') save?.()
console.log(JSON.stringify(run))
