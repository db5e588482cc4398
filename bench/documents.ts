// Scores the same texts as documents and as entries, and times a large folder of documents.
import { appendFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Caller } from '../src/journal/caller.ts'
import type { QueryResult } from '../src/journal/types.ts'
import { documentsStatus } from '../src/recall/documents/manage.ts'
import { queryJournal } from '../src/recall/query.ts'
import { callerFor, queries, samples, storeJournal } from './journals.ts'
import { mean, medianTime, ratio, table, time } from './measure.ts'
import type { LabelledSet, Sample } from './sets.ts'

const MANY = 10_000
const PER_FOLDER = 200
/** A design note is several times as long as an entry. */
const SECTIONS = 4

const nameAt = (at: number): string => `docs/${Math.floor(at / PER_FOLDER)}/${at}.md`

/** An empty journal with a document for each text. */
async function storeDocuments(texts: Sample[]): Promise<Caller> {
  const { caller } = await storeJournal([])
  for (const [at, { date, title, body }] of texts.entries()) {
    mkdirSync(join(caller.cwd, nameAt(at), '..'), { recursive: true })
    writeFileSync(join(caller.cwd, nameAt(at)), `---\ndate: ${date}\n---\n# ${title}\n\n${body}\n`)
  }
  await caller.store.change(caller.cwd, { 'journal.documents': ['docs'] })
  return caller
}

async function compareRecall({ name, corpus, questions }: LabelledSet): Promise<string[]> {
  const scores: [number[], number[]] = [[], []]
  for (const [group, texts] of Map.groupBy(corpus, text => text.group)) {
    const entries = await storeJournal(texts)
    const documents = { ...(await storeDocuments(texts)), onProgress: () => {} }
    const names = new Map(texts.flatMap(({ id }, at) => [entries.ids[at]!, nameAt(at)].map(key => [key, id] as const)))
    for (const { query, translation, relevant } of questions.filter(one => one.group === group)) {
      if (relevant.length === 0) continue
      const { hits } = await queryJournal(entries.caller, { query, translation })
      const { excerpts } = await queryJournal(documents, { query, translation })
      for (const [side, keys] of [hits.map(({ id }) => id), excerpts.map(({ file }) => file!)].entries()) {
        const right = keys.slice(0, 5).filter(key => relevant.includes(names.get(key)!))
        scores[side]!.push(right.length / Math.min(5, relevant.length))
      }
    }
  }
  return [name, ...scores.map(side => mean(side).toFixed(3))]
}

const unreadIn = ({ coverage }: QueryResult): number => coverage.find(({ kind }) => kind === 'document')!.unread

async function timeMany(): Promise<void> {
  const parts = [...samples(MANY * SECTIONS)]
  const texts = Array.from({ length: MANY }, (_, at) => {
    const [first, ...rest] = parts.slice(at * SECTIONS, (at + 1) * SECTIONS)
    return { ...first!, body: [first!.body, ...rest.map(({ title, body }) => `## ${title}\n\n${body}`)].join('\n\n') }
  })
  const caller = await storeDocuments(texts)
  const asked = queries(30)
  const ask = (who: Caller, run = 0): Promise<QueryResult> => queryJournal(who, { query: asked[run]! })

  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  let [first, unread] = [0, 0]
  const build = await time(async () => {
    first = await time(async () => (unread = unreadIn(await ask(caller))))
    while (unreadIn(await ask(caller)) > 0) await sleep(50)
  })
  const citations = await time(() => documentsStatus({ ...caller, onProgress: () => {} }))
  delay.disable()
  const query = await medianTime(asked.length, run => ask(caller, run))
  const edit = await medianTime(5, run => {
    appendFileSync(join(caller.cwd, nameAt(run)), '\nEdited.\n')
    return ask(caller)
  })
  const reopen = await time(() => ask({ ...callerFor(caller.cwd), onProgress: () => {} }))
  const entries = (await storeJournal(texts)).caller
  await ask(entries)
  const entryQuery = await medianTime(asked.length, run => ask(entries, run))
  const megabytes = (dir: string): number =>
    readdirSync(dir, { recursive: true }).reduce((sum, name) => sum + statSync(join(dir, String(name))).size, 0) / 1e6
  table(
    `${MANY.toLocaleString('en')} documents`,
    ['', 'value'],
    [
      ['files, MB', megabytes(join(caller.cwd, 'docs'))],
      ['cache, MB', megabytes(join(caller.home, 'cache'))],
      ['first build, ms', build],
      ['reading the citations after it, ms', citations],
      ['first answer meanwhile, ms', first],
      ['documents that it called unread', unread],
      ['event loop held meanwhile: 99th percentile, ms', delay.percentile(99) / 1e6],
      ['event loop held meanwhile: longest, ms', delay.max / 1e6],
      ['query, ms', query],
      ['query, against the same texts as entries', ratio(query, entryQuery)],
      ['query after one edit, ms', edit],
      ['query after one edit, against the first build', ratio(edit, build)],
      ['first query with a saved index, ms', reopen],
    ],
  )
  caller.caches.close()
}

/** Recall is scored on the sets whose names start with `notes`. */
export async function benchDocuments(sets: LabelledSet[] = []): Promise<void> {
  const rows: string[][] = []
  for (const set of sets.filter(({ name }) => name.startsWith('notes'))) rows.push(await compareRecall(set))
  if (rows.length > 0) table('Documents: recall@5', ['set', 'as entries', 'as documents'], rows)
  await timeMany()
}
