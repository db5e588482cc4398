// Journals of 8 entries a day, and questions for them. The text is real where a data folder is given. Otherwise it is
// generated: entries of about 600 characters, half Chinese and half English, with Zipf's word frequencies.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { JournalCaches } from '../src/journal/cache.ts'
import { callerIn, type Caller } from '../src/journal/caller.ts'
import { formatId } from '../src/journal/format/names.ts'
import { layOut } from '../src/journal/format/write.ts'
import { writeState } from '../src/journal/location/state.ts'
import { SettingsStore } from '../src/settings/store.ts'
import { countCjk } from '../src/shared/text.ts'
import { addDays } from '../src/shared/time.ts'
import type { LabelledSet, Sample } from './sets.ts'

const PER_DAY = 8
const SYLLABLES = 'ba be con de di en fa ger in ka lo man ne or pe qui ra sel ta tion un ver wa zo'.split(' ')

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'daybook-bench-')))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32
}

const zipf = (random: () => number, size: number): number => Math.floor(size ** random()) - 1

const [ENGLISH, CHINESE] = ((random): [string[], string[]] => [
  Array.from({ length: 30_000 }, (_, rank) =>
    Array.from(
      { length: rank < 50 ? 1 : 2 + (rank % 3) },
      () => SYLLABLES[Math.floor(random() * SYLLABLES.length)],
    ).join(''),
  ),
  Array.from({ length: 30_000 }, (_, rank) =>
    Array.from({ length: rank < 20 ? 1 : 2 }, () =>
      String.fromCharCode(0x4e00 + 5 * Math.floor(3500 * random() ** 3)),
    ).join(''),
  ),
])(seeded(1))

function prose(random: () => number, chinese: boolean, length: number): string {
  let text = ''
  while (text.length < length) {
    const word = (chinese && random() > 0.05 ? CHINESE : ENGLISH)[zipf(random, 30_000)]
    text += word + (random() < 0.08 ? (chinese ? '。' : '. ') : chinese ? '' : ' ')
  }
  return text.trim()
}

let real: { entries: Sample[]; sentences: string[][] } | undefined

/** Six words, or as many letters of Chinese as they would take. */
const isSentence = (query: string): boolean => query.split(' ').length + countCjk(query) / 2 >= 6

/** From now on, entries repeat the sets' texts in a shuffled order, and questions are the sets' whole sentences. */
export function takeTextFrom(sets: LabelledSet[]): void {
  const random = seeded(4)
  real = {
    entries: sets
      .flatMap(set => set.corpus.map(entry => ({ entry, place: random() })))
      .toSorted((a, b) => a.place - b.place)
      .map(({ entry }) => entry),
    sentences: sets
      .map(set => set.questions.map(({ query }) => query).filter(isSentence))
      .filter(sentences => sentences.length > 0),
  }
}

/** The last of them are dated yesterday. */
export function* samples(count: number): Generator<Sample> {
  const random = seeded(2)
  const first = addDays(new Date().toISOString().slice(0, 10), -Math.ceil(count / PER_DAY))
  for (let at = 0; at < count; at++) {
    const chinese = at % 2 === 1
    const cited = at % 3 === 0 ? ` \`src/part-${zipf(random, 500)}.ts\`` : ''
    const { title, body } = real?.entries[at % real.entries.length] ?? {
      title: prose(random, chinese, chinese ? 14 : 40),
      body: prose(random, chinese, 560),
    }
    yield {
      date: addDays(first, Math.floor(at / PER_DAY)),
      time: `${10 + (at % PER_DAY)}:00:00`,
      title,
      body: body + cited,
    }
  }
}

/** Real ones come from each set in turn. Generated ones run from two words to a sentence. */
export function queries(count: number, seed = 3): string[] {
  const random = seeded(seed)
  return Array.from({ length: count }, (_, at) => {
    const sentences = real?.sentences[at % real.sentences.length]
    if (sentences) return sentences[Math.floor(random() * sentences.length)]!
    return prose(random, at % 2 === 1, (1 + (at % 7)) * (at % 2 === 1 ? 4 : 10))
  })
}

export const callerFor = (root: string): Caller =>
  callerIn(
    new SettingsStore(join(`${root}-home`, 'daybook')),
    new JournalCaches(join(`${root}-home`, 'daybook')),
    root,
    Date.now(),
  )

/** Writes the day files directly, which is far quicker than an entry at a time. */
export async function storeJournal(
  entries: Iterable<Sample>,
  root = mkdtempSync(join(scratch, 'journal-')),
): Promise<{ caller: Caller; ids: string[] }> {
  const days = new Map<string, string[]>()
  const ids: string[] = []
  for (const { date, ...entry } of entries) {
    const day = days.get(date) ?? days.set(date, [`# ${date}`]).get(date)!
    ids.push(formatId(date, day.length))
    day.push(layOut({ ...entry, number: day.length, fields: {} }, 'plain').join('\n'))
  }
  mkdirSync(join(root, 'daybook'), { recursive: true })
  for (const [date, parts] of days) writeFileSync(join(root, 'daybook', `${date}.md`), `${parts.join('\n\n')}\n`)
  await writeState(root, { decision: 'enabled', folder: 'daybook', format: 'plain' }, Date.now())
  return { caller: callerFor(root), ids }
}
