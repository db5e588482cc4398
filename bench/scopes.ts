// Twenty journals of 1,000 entries, searched and listed together, beside one journal of 20,000.
import { join } from 'node:path'
import { JournalCaches } from '../src/journal/cache.ts'
import { callerIn, type Caller } from '../src/journal/caller.ts'
import { queryJournal, type Query } from '../src/recall/query.ts'
import { SettingsStore } from '../src/settings/store.ts'
import { queries, samples, scratch, storeJournal } from './journals.ts'
import { median, ratio, table, time } from './measure.ts'

const [JOURNALS, EACH, RUNS] = [20, 1000, 100]

export async function benchScopes(): Promise<void> {
  const { caller: one } = await storeJournal(samples(JOURNALS * EACH))
  const store = new SettingsStore(join(scratch, 'shared-home', 'daybook'))
  const caches = new JournalCaches(store.home)
  const texts = [...samples(JOURNALS * EACH)]
  const days = [...samples(EACH)]
  let many = one
  for (let at = 0; at < JOURNALS; at++) {
    const entries = days.map((sample, place) => ({ ...texts[at * EACH + place]!, date: sample.date }))
    many = callerIn(store, caches, (await storeJournal(entries)).caller.cwd, Date.now())
    await queryJournal(many, { query: 'first' })
  }
  await queryJournal(one, { query: 'first' })

  const anew = (caller: Caller): Caller => ({ ...caller, caches: new JournalCaches(caller.home) })
  const row = async (
    name: string,
    requests: Query[],
    prepare = (caller: Caller): Caller => caller,
  ): Promise<(string | number)[]> => {
    const taken: [number[], number[]] = [[], []]
    for (const request of requests) {
      for (const [at, given] of [one, many].entries()) {
        const caller = prepare(given)
        taken[at]!.push(await time(() => queryJournal(caller, { ...request, scope: at === 1 ? 'all' : undefined })))
        if (caller !== given) caller.caches.close()
      }
    }
    return [name, median(taken[0]), median(taken[1]), ratio(median(taken[1]), median(taken[0]))]
  }
  const searches = queries(RUNS).map(query => ({ query }))
  table(
    'Across projects, median ms',
    ['', 'one of 20,000', 'twenty of 1,000', 'ratio'],
    [
      await row('search', searches),
      await row('search, nothing in memory', searches.slice(0, 15), anew),
      await row(
        "a month's first 100",
        searches.slice(0, 30).map(() => ({ since: '30 days ago' })),
      ),
    ],
  )
}
