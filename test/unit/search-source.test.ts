import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { answers, deservesHint } from '../../src/search/confidence.ts'
import { IndexCache, retryIfIndexLost } from '../../src/search/index-cache.ts'
import { evidenceOf, termsHeldBy } from '../../src/search/held-terms.ts'
import { passageOf } from '../../src/search/passage.ts'
import { readQuestion } from '../../src/search/question.ts'
import { Ranker } from '../../src/search/rank.ts'
import { search } from '../../src/search/search.ts'
import { loadPostings } from '../../src/search/segment.ts'
import { UNREADABLE } from '../../src/search/source.ts'
import { removeFolder } from '../rig/remove.ts'
import { folder, posixOnly, put } from '../support.ts'

/** A source of `{ partition: { key: body or text } }`, which notes the partitions that were read. */
function sourceOf(partitions) {
  const textsOf = name =>
    Object.entries<any>(partitions[name]).map(([key, text]) =>
      text === UNREADABLE ? text : { key, ...(typeof text === 'string' ? { body: text } : text) },
    )
  const byKey = new Map<string, any>(
    Object.keys(partitions)
      .flatMap(textsOf)
      .map(text => [text.key, text]),
  )
  const read: string[] = []
  return {
    read,
    partitions: Object.keys(partitions).map(name => ({ name, signature: JSON.stringify(partitions[name]) })),
    texts: ({ name }) => (read.push(name), textsOf(name)),
    load: key => byKey.get(key),
  }
}

const newFolder = () => ({ dir: join(folder(), 'cache'), owner: folder() })
const indexOf = (source, place = newFolder()) => new IndexCache(place).indexOf<any, any>(source)
const rankerOf = async texts => new Ranker([await indexOf(sourceOf({ all: texts }))])
const ask = (ranker, words, more = {}) =>
  search<any>(ranker, { questions: [words].flat().map(readQuestion), limit: 10, ...more })
const keysOf = ({ matches }) => matches.map(match => match.item.key)
const found = async (texts, words, more = {}) => keysOf(await ask(await rankerOf(texts), words, more))
const many = (count, textOf) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`t${at}`, textOf(at)]))

// Among equals the later text comes first, so each winner is put first.
test.each([
  ['more occurrences', 'redis', 'redis redis one', 'redis one two'],
  ['a shorter body', 'redis', 'redis one', 'redis one two three'],
  ['a shorter title', 'redis', { title: 'redis', body: '' }, { title: 'redis one two', body: '' }],
  ['twice in the title', 'redis', { title: 'redis redis', body: '' }, { title: 'redis one', body: '' }],
  ['two words over many of one', 'redis timeout', 'redis timeout one two', 'redis redis redis redis'],
  ['characters side by side', '缓存', '缓存一', '存一缓'],
  [
    'a title over any count in the body',
    'redis',
    { title: 'redis', body: 'one '.repeat(64) },
    { title: 'one', body: 'redis '.repeat(64) },
  ],
])('ranking prefers %s', async (_, words, better, worse) => {
  expect(await found({ better, worse }, words)).toEqual(['better', 'worse'])
})

test('a score is BM25F, with more for the title, the opening and a word that is repeated', async () => {
  const ranker = await rankerOf({
    a: { title: 'redis', body: 'redis redis one' },
    b: { title: 'one two three', body: 'one' },
  })
  const frequency = (2 * 2) / (0.4 + 0.6 * 1.5) + 5 / (0.4 + 0.6 * 0.5)
  const { score } = await ranker.score(readQuestion('redis'))
  expect(score[0]).toBeCloseTo(Math.LN2 * Math.SQRT2 * (frequency / (frequency + 1.6) + 0.3 / Math.sqrt(0.5)), 5)
})

test('a range keeps its first and last day and no undated text, in whatever order texts come', async () => {
  const dates = { c: '2026-03-01', none: undefined, a: '2026-01-01', d: '2026-04-01', b: '2026-02-01' }
  const ranker = await rankerOf(
    Object.fromEntries(Object.entries(dates).map(([key, date]) => [key, { body: 'redis', date }])),
  )
  expect(keysOf(await ask(ranker, 'redis'))).toEqual(['d', 'c', 'b', 'a', 'none'])
  expect(keysOf(await ask(ranker, 'redis', { since: '2026-03-01' }))).toEqual(['d', 'c'])
  const until = await ask(ranker, 'redis', { until: '2026-02-01' })
  expect([keysOf(until), until.searched, until.total]).toEqual([['b', 'a'], 2, 2])
})

test('several sources score as one that holds all their texts', async () => {
  const [ours, theirs] = [
    { '键 a': 'redis timeout', b: 'redis one' },
    { c: 'timeout one two', d: 'redis' },
  ]
  const apart = new Ranker([await indexOf(sourceOf({ ours, empty: {} })), await indexOf(sourceOf({ theirs }))])
  const together = await rankerOf({ ...ours, ...theirs })
  const result = await ask(apart, 'redis timeout')
  expect([keysOf(result)[0], result.total]).toEqual(['键 a', 4])
  expect(result).toEqual(await ask(together, 'redis timeout'))
})

test('the best of many hits are found wherever they lie, and all are counted', async () => {
  const ranker = await rankerOf(many(400, at => `redis ${'one '.repeat((at * 37) % 400)}`))
  const result = await ask(ranker, 'redis', { limit: 3 })
  expect([keysOf(result), result.total]).toEqual([['t0', 't173', 't346'], 400])
})

test('a short wording counts as much as a long one, and a text that fits both comes first', async () => {
  const texts = { both: 'redis alpha bravo delta', short: 'redis', long: 'alpha bravo delta' }
  expect(await found(texts, ['redis', 'alpha bravo delta', 'absent'])).toEqual(['both', 'long', 'short'])
})

test('a hit far below the best is weak or dropped, unless it holds the whole question', async () => {
  const texts = {
    best: 'alpha bravo delta deploy',
    most: 'alpha bravo',
    some: 'alpha one two',
    ...many(50, () => 'deploy'),
  }
  const { matches } = await ask(await rankerOf(texts), 'alpha bravo delta deploy')
  expect(matches.map(({ item, weak }) => [item.key, weak]).slice(0, 2)).toEqual([
    ['best', false],
    ['most', false],
  ])
  expect(matches.slice(2).map(({ item, weak }) => [item.key, weak])).toEqual([['some', true]])
  const whole = await ask(await rankerOf({ a: { title: 'redis', body: '' }, b: `redis ${'one '.repeat(50)}` }), 'redis')
  expect(whole.matches.map(match => match.weak)).toEqual([false, false])
})

test('no hit is confident where none answers', async () => {
  const { matches } = await ask(await rankerOf({ a: 'alpha' }), 'alpha bravo delta gamma sigma')
  expect(matches.map(match => match.weak)).toEqual([true])
})

test('a text that has gone since it was indexed is skipped', async () => {
  const index = await indexOf({ ...sourceOf({ all: { a: 'redis' } }), load: () => undefined })
  expect((await ask(new Ranker([index]), 'redis')).matches).toEqual([])
})

test('common terms are skipped only on request', async () => {
  const ranker = await rankerOf({ rare: 'zeppelin', ...many(600, () => 'deploy') })
  expect((await ask(ranker, 'deploy zeppelin')).weights.size).toBe(2)
  expect((await ask(ranker, 'deploy')).total).toBe(600)
  expect((await ask(ranker, 'deploy', { skipCommon: true })).total).toBe(0)
  expect(keysOf(await ask(ranker, 'deploy zeppelin', { skipCommon: true }))).toEqual(['rare'])
})

test('every word of a huge text is found, and counted once', async () => {
  const words = Array.from(
    { length: 70_000 },
    (_, at) => `q${at.toString(20).replace(/./g, digit => 'bcdfghjklmnpqrtvwxyz'[parseInt(digit, 20)]!)}z`,
  )
  const ranker = await rankerOf({ huge: `${words.join(' ')} ${words[0]}`, other: 'one' })
  const sample = words.filter((_, at) => at % 7 === 0 || at < 7000)
  const { found, asked, proofs } = await ranker.score(readQuestion(sample.join(' ')))
  const evidence = termsHeldBy(found, [0, 1], 2).map(evidenceOf)
  expect([evidence[0]! / asked, evidence[1]]).toEqual([expect.closeTo(1, 3), 0])
  expect([proofs.size, new Set(proofs.values()).size]).toEqual([readQuestion(sample.join(' ')).size, 1])
})

test('only a changed partition is read again, by this process or the next', async () => {
  const place = newFolder()
  const cache = new IndexCache(place)
  const progress: number[] = []
  await cache.indexOf(sourceOf({ a: { a: 'one' }, b: { b: 'two' } }), done => progress.push(done))
  const [same, next] = [sourceOf({ a: { a: 'one' }, b: { b: 'six' } }), sourceOf({ b: { b: 'six' }, c: { c: 'ten' } })]
  await Promise.all([cache.indexOf(same), cache.indexOf(same)])
  put(place.dir, { 'a.other': '' })
  await indexOf(next, place)
  expect([progress, same.read, next.read]).toEqual([[0.5, 1], ['b'], ['c']])
  expect(readdirSync(place.dir).toSorted()).toEqual(['a.other', 'b.terms', 'c.terms', 'journal'])
})

test.runIf(posixOnly)('only its owner can read an index', async () => {
  const place = newFolder()
  await indexOf(sourceOf({ a: { a: 'one' } }), place)
  expect(statSync(join(place.dir, 'a.terms')).mode & 0o777).toBe(0o600)
})

test('a partition that was partly unreadable is searched, and read again', async () => {
  const place = newFolder()
  const [cache, source] = [
    new IndexCache(place),
    sourceOf({ a: { locked: UNREADABLE, ...many(200, at => `redis n${at}`) } }),
  ]
  expect((await ask(new Ranker([await cache.indexOf(source)]), 'redis')).total).toBe(200)
  await cache.indexOf(source)
  await indexOf(source, place)
  expect(source.read).toEqual(['a', 'a', 'a'])
})

test('any damaged byte of an index is noticed', async () => {
  const [place, source] = [newFolder(), sourceOf({ a: { a: 'redis' } })]
  await indexOf(source, place)
  const path = join(place.dir, 'a.terms')
  const good = readFileSync(path)
  const places = [...good.keys()].filter(at => at % 3 === 0)
  for (const at of places) {
    writeFileSync(path, good.with(at, good[at]! ^ 1))
    const cache = new IndexCache(place)
    const result = await retryIfIndexLost(1, async () => ask(new Ranker([await cache.indexOf(source)]), 'redis'))
    expect(keysOf(result)).toEqual(['a'])
  }
  expect(source.read).toHaveLength(places.length + 1)
})

test('an index that is deleted while in use is rebuilt in one go, and other errors are not retried', async () => {
  const [place, source] = [newFolder(), sourceOf({ a: { a: 'redis' }, b: { b: 'redis' } })]
  const cache = new IndexCache(place)
  const ranker = new Ranker([await cache.indexOf(source)])
  removeFolder(place.dir)
  let attempts = 0
  await expect(retryIfIndexLost(0, () => (attempts++, ask(ranker, 'redis')))).rejects.toThrow('keeps changing')
  expect([attempts > 1, ranker.lost]).toEqual([true, true])
  const rebuilt = new Ranker([await cache.indexOf(source)])
  expect([keysOf(await ask(rebuilt, 'redis')), rebuilt.lost]).toEqual([['b', 'a'], false])
  attempts = 0
  await expect(retryIfIndexLost(9, () => Promise.reject(new Error(`try ${++attempts}`)))).rejects.toThrow(/^try 1$/)
})

test('an index that is asked often is read into memory, and gives the same answers', async () => {
  const place = newFolder()
  const index = await indexOf(sourceOf({ all: many(3000, at => `w${at} redis`) }), place)
  const [ranker, load] = [new Ranker([index]), vi.spyOn(index.segments[0]!.tail, 'load')]
  for (let at = 0; at < 7; at++) await ask(ranker, `w${at}`)
  expect(load).not.toHaveBeenCalled()
  await ask(ranker, 'w7')
  await load.mock.results[0]!.value
  removeFolder(place.dir)
  for (const at of [100, 1500, 2999]) expect(keysOf(await ask(ranker, `w${at}`))[0]).toBe(`t${at}`)
})

test.each([
  ['too large', 8, path => path],
  ['damaged', Infinity, path => writeFileSync(path, readFileSync(path).with(statSync(path).size - 1, 255))],
  ['cut short', Infinity, path => writeFileSync(path, readFileSync(path).subarray(0, -4))],
  ['gone', Infinity, path => rmSync(path)],
])('an index that is %s is not answered from memory', async (_, mostBytes, harm) => {
  const place = newFolder()
  const index = await indexOf(sourceOf({ a: { a: 'redis' } }), place)
  harm(join(place.dir, 'a.terms'))
  await loadPostings(index.segments, mostBytes)
  removeFolder(place.dir)
  await expect(ask(new Ranker([index]), 'redis')).rejects.toThrow('keeps changing')
})

test('caches whose owner is gone or that are long unused are deleted, and so are old temporary files', async () => {
  const owner = folder()
  const root = folder({
    'live/journal': owner,
    'gone/journal': join(owner, 'gone'),
    'unused/journal': owner,
    'starting/a.terms': '',
    'abandoned/a.terms': '',
    'own/.daybook-tmp-old': '',
    'own/.daybook-tmp-new': '',
  })
  for (const [name, days] of Object.entries({ live: 80, unused: 100, abandoned: 2, 'own/.daybook-tmp-old': 1 }))
    utimesSync(join(root, name), 0, Date.now() / 1000 - days * 86_400)
  await indexOf(sourceOf({ a: { a: 'one' } }), { dir: join(root, 'own'), owner })
  expect(readdirSync(root).toSorted()).toEqual(['live', 'own', 'starting'])
  expect(['old', 'new'].map(age => existsSync(join(root, `own/.daybook-tmp-${age}`)))).toEqual([false, true])
})

test('support says how much of the question a text holds, and how much of its title was asked for', async () => {
  const ranker = await rankerOf({ a: { title: 'alpha bravo', body: 'delta gamma' } })
  const [{ cover, titleShare, evidence, titleEvidence }] = (await ask(ranker, 'alpha delta')).matches[0]!.support as any
  expect([cover, titleShare, titleEvidence / evidence]).toEqual([1, 0.5, 0.5].map(value => expect.closeTo(value)))
  expect((await ask(ranker, 'delta absent')).matches[0]!.support).toMatchObject([
    { cover: expect.closeTo(0.44), titleShare: 0 },
  ])
})

test.each([
  ['one word, wholly found', { cover: 1, evidence: 0.8 }, true, true],
  ['one word that is the title', { cover: 1, evidence: 0.8, titleShare: 1, titleEvidence: 0.8 }, true, true],
  ['a common word that is the title', { cover: 1, evidence: 0.3, titleShare: 1, titleEvidence: 0.3 }, true, false],
  ['most of a question', { cover: 0.7, evidence: 2 }, true, true],
  ['half of a short question', { cover: 0.5, evidence: 1.3 }, false, false],
  ['many words of a long paste', { cover: 0.2, evidence: 9 }, true, false],
  ['a whole title in a long paste', { cover: 0.1, evidence: 2, titleShare: 0.9, titleEvidence: 2 }, true, true],
  ['half a title in a long paste', { cover: 0.1, evidence: 2, titleShare: 0.6, titleEvidence: 2 }, true, false],
  ['a short title in a long paste', { cover: 0.1, evidence: 2, titleShare: 1, titleEvidence: 1 }, true, false],
])('%s: whether it answers, and deserves a hint', (_, given, ...expected) => {
  const support = { titleShare: 0, titleEvidence: 0, ...given }
  expect([answers(support), deservesHint(support)]).toEqual(expected)
})

test('a passage starts where the most weight lies together, and marks what is cut', async () => {
  const weights = new Map([...readQuestion('redis timeout 缓存').keys()].map(term => [term, 1]))
  const filler = 'Nothing to see in this one. '.repeat(15)
  const passage = body => passageOf('缓存', body, weights)
  const middle = await passage(`Redis, Redis. Redis. ${filler}Then Redis failed. It was a timeout. ${filler}Timeout.`)
  expect(middle.text).toMatch(/^…Then Redis failed\. It was a timeout\. (?:Nothing to see in this one\. ?){7}…$/)
  expect(middle.matched).toEqual(['缓存', 'Redis', 'timeout'])
  expect((await passage(`Redis. ${filler}Redis.`)).text).toMatch(/^Redis\. Nothing.*one\.…$/)
  expect((await passage(`${filler}Redis.`)).text).toBe('…Redis.')
  expect((await passage('Short. Redis.')).text).toBe('Short. Redis.')
})

test('a word that matches in several parts is named once', async () => {
  const weights = new Map([...readQuestion('parseHttpHeader').keys()].map(term => [term, 1]))
  expect((await passageOf('', 'Call parseHttpHeader.', weights)).matched).toEqual(['parseHttpHeader'])
})

test('of two passages with the same words the first is shown, in whatever order they have them', async () => {
  const weights = new Map([...readQuestion('red green blue').keys()].map((term, at) => [term, [0.1, 0.2, 0.3][at]!]))
  const body = `Blue green red. ${'Nothing to see in this one. '.repeat(15)}Red green blue.`
  expect((await passageOf('', body, weights)).text).toMatch(/^Blue green red\./)
})

test('a character and a pair weigh and prove less than a word, and an absent term has no weight', async () => {
  const ranker = await rankerOf({ a: 'redis 缓存', b: 'one' })
  const question = readQuestion('redis 缓存 absent')
  const { weights, proofs } = await ranker.score(question)
  const [word, character, pair] = ['word', 'character', 'pair'].map(
    kind => [...question].find(term => term[1] === kind)![0],
  )
  expect([weights.size, ...[character, pair].map(term => weights.get(term!)! / weights.get(word!)!)]).toEqual([
    4,
    expect.closeTo(0.6),
    expect.closeTo(0.6),
  ])
  expect([character, pair].map(term => proofs.get(term!)! / proofs.get(word!)!)).toEqual([
    expect.closeTo(0.3),
    expect.closeTo(0.5),
  ])
})

test('a skipped term still proves what it did, and no term is common among few texts', async () => {
  const ranker = await rankerOf({ ...many(600, at => (at < 100 ? 'deploy redis' : 'deploy')) })
  const question = readQuestion('deploy redis absent')
  const [full, skipping] = [await ranker.score(question), await ranker.score(question, true)]
  expect([skipping.proofs, skipping.weights.size]).toEqual([full.proofs, 1])
})

test('among many equals the newest come first, and then the later', async () => {
  const texts = many(200, at => ({ body: 'redis', date: at % 100 === 3 ? '2026-02-01' : '2026-01-01' }))
  expect(await found(texts, 'redis', { limit: 4 })).toEqual(['t103', 't3', 't199', 't198'])
})

test('a hit is confident if any one wording bears it out', async () => {
  const answering = await ask(await rankerOf({ a: 'alpha bravo delta gamma' }), [
    'alpha bravo delta gamma absent',
    '缓存',
  ])
  const whole = await ask(await rankerOf({ a: { title: 'redis', body: '' }, b: `redis ${'one '.repeat(50)}` }), [
    'redis',
    '缓存',
  ])
  expect([...answering.matches, ...whole.matches].map(match => match.weak)).toEqual([false, false, false])
})

test('a word repeated in a title is not counted for the next text', async () => {
  const texts = { a: { title: 'redis '.repeat(9), body: '' }, b: 'one', c: 'two' }
  expect(await found(texts, 'redis')).toEqual(['a'])
})

test('the index of a partition that has gone is deleted, though nothing is built', async () => {
  const place = newFolder()
  const cache = new IndexCache(place)
  await cache.indexOf(sourceOf({ a: { a: 'one' }, b: { b: 'two' } }))
  await cache.indexOf(sourceOf({ a: { a: 'one' } }))
  expect(readdirSync(place.dir).toSorted()).toEqual(['a.terms', 'journal'])
  await indexOf(sourceOf({}), place)
  expect(readdirSync(place.dir)).toEqual(['journal'])
})

test('where nothing can be saved, every partition is searched from memory and built once', async () => {
  const cache = new IndexCache({ dir: join(folder({ file: '' }), 'file', 'cache'), owner: folder() })
  const source = sourceOf({ a: many(300, at => `redis ${at + 1000}`), b: { b: 'zeppelin' } })
  await cache.indexOf(source)
  const ranker = new Ranker([await cache.indexOf(source)])
  for (const at of [0, 77, 150, 299]) expect(keysOf(await ask(ranker, `${at + 1000}`))).toEqual([`t${at}`])
  expect([keysOf(await ask(ranker, 'zeppelin')), source.read]).toEqual([['b'], ['a', 'b']])
})
