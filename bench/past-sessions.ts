// Past sessions through the real store: how well they are ranked, and what 2,000 of them cost.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Caller } from '../src/journal/caller.ts'
import { queryJournal } from '../src/recall/query.ts'
import { coverSessions } from '../src/recall/sessions/consent.ts'
import { indexSessions } from '../src/recall/sessions/search.ts'
import { storeFor, type SessionStore } from '../src/recall/sessions/store.ts'
import type { Turn } from '../src/recall/sessions/types.ts'
import { DAY, MINUTE } from '../src/shared/time.ts'
import { queries, samples, storeJournal } from './journals.ts'
import { CLI, processIn } from './mcp.ts'
import { mean, median, medianTime, paired, quantile, ratio, table, time } from './measure.ts'
import { rows } from './sets.ts'

interface LabelledSession {
  id: string
  group: string
  start: string
  turns: { role: string; text: string }[]
}

interface Question {
  group: string
  query: string
  relevant: string[]
}

/** Each session has this many turns of about 600 characters, and this many characters in all. */
const SIZE = { sessions: 2000, turns: 16, characters: 100_000 }

async function coveredProject(): Promise<{ caller: Caller; store: SessionStore }> {
  const { caller } = await storeJournal(samples(1))
  await coverSessions(caller)
  return { caller: { ...caller, zone: () => 'UTC' }, store: storeFor(caller, caller.cwd)! }
}

async function scoreRanking(folder: string): Promise<void> {
  const questions = rows<Question>(join(folder, 'queries.jsonl'))
  const ranks: number[] = []
  for (const [group, sessions] of Map.groupBy(
    rows<LabelledSession>(join(folder, 'sessions.jsonl')),
    one => one.group,
  )) {
    const { caller, store } = await coveredProject()
    for (const { id, start, turns: said } of sessions) {
      const turns = said.map(({ role, text }, at): Turn => ({
        who: role === 'user' ? 'user' : 'agent',
        time: Date.parse(start) + at * 1000,
        text,
      }))
      await store.put(caller, { agent: 'dsh', id, folder: caller.cwd, cursor: '1', turns })
    }
    for (const { query, relevant } of questions.filter(one => one.group === group)) {
      const { excerpts } = await queryJournal(caller, { query, in: ['sessions'] })
      ranks.push(excerpts.findIndex(({ session }) => relevant.includes(session!)) + 1 || Infinity)
    }
  }
  const hits = [1, 5].map(top => mean(ranks.map(rank => Number(rank <= top))).toFixed(3))
  table('Past sessions: ranking', ['questions', 'hit@1', 'hit@5'], [[ranks.length, ...hits]])
}

/** Source code with a few assignments that look like credentials, as a file tool returns it. */
function toolOutput(session: number, length: number): string {
  const lines = Array.from({ length: 40 }, (_, at) =>
    at % 20 === 0
      ? `${at}:   token: nextToken_${session}`
      : `${at}:   const key${at} = await read(options.part${session}, { retries: ${at} })`,
  )
  return ''.padEnd(length, `${lines.join('\n')}\n`)
}

async function measureScale(): Promise<void> {
  const { caller, store } = await coveredProject()
  const place = { agent: 'dsh', folder: caller.cwd }
  const texts = samples(SIZE.sessions * SIZE.turns)
  let [storing, peak] = [0, 0]
  const before = process.memoryUsage.rss()
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20)
  const cpu = process.cpuUsage()
  for (let session = 0; session < SIZE.sessions; session++) {
    const start = caller.now - (session * DAY) / 8
    const turns = Array.from({ length: SIZE.turns }, (_, at): Turn => ({
      who: at % 2 ? 'agent' : 'user',
      time: start + at * MINUTE,
      text: texts.next().value.body.slice(0, 1200),
    }))
    const output = toolOutput(session, SIZE.characters - turns.map(({ text }) => text).join('').length)
    storing += await time(() =>
      store.put(caller, { ...place, id: `s${session}`, cursor: '0', turns, toolOutput: [output] }),
    )
  }
  const indexing = await time(() => indexSessions(caller, store))
  const { user, system } = process.cpuUsage(cpu)
  clearInterval(sampler)

  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, args, { ...processIn(caller.cwd), stdio: 'ignore' })
  const words = queries(40)
  run(CLI, 'search', 'first')
  const [bare, search] = await paired(words.length, (side, at) =>
    time(() => (side ? run(CLI, 'search', '--', words[at]!) : run('-e', '0'))),
  )
  const turns: Turn[] = [{ who: 'user', time: caller.now + DAY, text: words[0]! }]
  const append = await medianTime(20, at =>
    store.put(caller, { ...place, id: 's0', after: `${at}`, cursor: `${at + 1}`, turns }),
  )
  table(
    'Past sessions: 2,000, of 200 MB with tool output',
    ['', ''],
    [
      ['sessions kept', (await store.searchable(caller)).length],
      ['storing, s', storing / 1000],
      ['indexing, s', indexing / 1000],
      ['CPU for both and for making the text, s', (user + system) / 1e6],
      ['resident memory before, and at its peak, MB', `${Math.round(before / 1e6)}, ${Math.round(peak / 1e6)}`],
      ['appending a turn, ms', append],
      ['CLI search ÷ node -e 0, median', ratio(median(search), median(bare))],
      ['CLI search ÷ node -e 0, p95', ratio(quantile(search, 0.95), median(bare))],
    ],
  )
}

/** Ranking is scored where the data folder has `sessions/`, with sessions.jsonl and queries.jsonl. */
export async function benchPastSessions(dataFolder?: string): Promise<void> {
  const labelled = dataFolder && join(dataFolder, 'sessions')
  if (labelled && existsSync(labelled)) await scoreRanking(labelled)
  await measureScale()
}
