import { join } from 'node:path'
import { array, assert, constantFrom, nat, property, tuple } from 'fast-check'
import { expect, test } from 'vitest'
import { IndexCache } from '../../src/search/index-cache.ts'
import { piecesOf } from '../../src/search/pieces.ts'
import { readQuestion } from '../../src/search/question.ts'
import { Ranker } from '../../src/search/rank.ts'
import { search } from '../../src/search/search.ts'
import { folder } from '../support.ts'

/** The key and best passage of each match. Among equals the later text comes first. */
async function found(words, texts) {
  const index = await new IndexCache({ dir: join(folder(), 'cache'), owner: folder() }).indexOf({
    partitions: Object.keys(texts).map(name => ({ name, signature: '' })),
    texts: ({ name }) => [{ key: name, ...texts[name] }],
    load: key => ({ key, title: texts[key].title }),
  })
  const { matches } = await search(new Ranker([index]), { questions: [readQuestion(words)], limit: 10 })
  return matches.map(({ item, passage }) => [item.key, passage])
}

const FILLER = 'Nothing of interest is said here. '.repeat(40)

test('words in neighbouring turns outrank the same words far apart', async () => {
  const together = { passages: ['hello', 'one', 'redis', 'timeout failover', 'two'] }
  const apart = { passages: ['hello', 'redis', 'one', 'two', 'timeout failover'] }
  expect(await found('redis timeout failover', { together, apart })).toEqual([
    ['together', 3],
    ['apart', 4],
  ])
})

test('a long body is cut by search itself', async () => {
  const together = { body: `${FILLER}redis timeout ${FILLER}${FILLER}` }
  const apart = { body: `${FILLER}redis ${FILLER}${FILLER}timeout` }
  expect(await found('redis timeout', { together, apart })).toEqual([
    ['together', 0],
    ['apart', 0],
  ])
})

test('long and empty passages keep the places of the others', async () => {
  expect(await found('redis', { a: { passages: [FILLER, '', `${FILLER}redis`, FILLER] } })).toEqual([['a', 2]])
})

test('a match by the title alone names no passage', async () => {
  const texts = { a: { title: 'redis', passages: [] }, b: { title: 'redis', passages: ['one', 'two'] } }
  expect(await found('redis', texts)).toEqual([
    ['b', undefined],
    ['a', undefined],
  ])
})

test('pieces add up to the text, and cut no character', () => {
  const parts = array(tuple(constantFrom('a', '😀', '缓', ' ', '. ', '\n'), nat(600)))
  assert(
    property(parts, runs => {
      const text = runs.map(([part, count]) => part.repeat(count)).join('')
      const pieces = [...piecesOf(text)]
      expect(pieces.join('')).toBe(text)
      expect(pieces.filter(piece => !piece.isWellFormed() || piece.length > 451)).toEqual([])
    }),
    { seed: 1 },
  )
})
