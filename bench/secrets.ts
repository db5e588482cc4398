// Scores the secret rules on model-labelled lines and on real prose, and times them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findSecrets, mask } from '../src/shared/secrets/find.ts'
import { readPhrases } from '../test/unit/phrases/read.ts'
import { medianTime, ratio, table, type Cell } from './measure.ts'

const share = <T>(name: string, items: T[], counts: (item: T) => boolean): Cell[] => {
  const count = items.filter(counts).length
  return [name, count, items.length, `${((100 * count) / items.length).toFixed(1)}%`]
}

const proseIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter(name => name.startsWith('notes-'))
    .flatMap(name =>
      readFileSync(join(folder, name, 'corpus.jsonl'), 'utf8')
        .trim()
        .split('\n'),
    )
    .map(line => JSON.parse(line) as { title: string; body: string })
    .map(({ title, body }) => `${title}\n${body}`)

const isFlagged = (text: string): boolean => findSecrets(text).length > 0

/** Real prose comes from the `notes-*` sets in `recallFolder`, if one is given. */
export async function benchSecrets(recallFolder?: string): Promise<void> {
  const ordinary = readPhrases('ordinary.txt').map(({ text }) => text)
  const prose = recallFolder ? proseIn(recallFolder) : []
  table(
    'Secrets, on the model-labelled lines that the rules were tuned on',
    ['', 'count', 'of', 'share'],
    [
      share('tricky ordinary lines altered', ordinary, text =>
        findSecrets(text).some(({ verdict }) => verdict === 'sure'),
      ),
      share('tricky ordinary lines asked about', ordinary, isFlagged),
      share('secrets stored as written', readPhrases('secret.txt'), ({ text, secrets }) =>
        secrets.some(secret => mask(text).includes(secret)),
      ),
      ...(prose.length > 0 ? [share('entries of real prose asked about', prose, isFlagged)] : []),
    ],
  )
  const samples = {
    'tricky lines': ordinary.join('\n'),
    'labels alone': 'password token="',
    ...(prose.length > 0 && { 'real prose': prose.join('\n') }),
  }
  const rows: Cell[][] = []
  for (const [name, sample] of Object.entries(samples)) {
    const scan = (length: number): Promise<number> => {
      const text = ''.padEnd(length, sample)
      return medianTime(3, () => findSecrets(text))
    }
    const [short, long] = [await scan(250_000), await scan(1_000_000)]
    rows.push([name, long, ratio(long, short)])
  }
  table('Finding secrets', ['text', 'ms per million characters', 'time for 4× the text'], rows)
}
