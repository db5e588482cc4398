import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { backupsFinished } from '../../src/journal/backup/back-up.ts'
import { journalAt } from '../../src/journal/journal.ts'
import { placeFor } from '../../src/journal/open.ts'
import { record } from '../../src/recall/operations.ts'
import { firstNotes } from '../../src/session/journal-notes.ts'
import { PROBE_FILE } from '../../src/journal/location/exclusions.ts'
import { NOT_QUIET, quietAfter } from '../../src/session/quiet.ts'
import { awaitingHints, NEW_SESSION, stateAfter } from '../../src/session/state.ts'
import { stepNotes, turnEndNotes } from '../../src/session/step.ts'
import { hasMember, withMember, type StringSet } from '../../src/session/string-set.ts'
import { pinText } from '../../src/pins/text.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, day, ENABLED, entry, put, workspace } from '../support.ts'

const CITING = '2026-10-01#1'
const FILES = {
  ...ENABLED,
  'a.ts': '',
  ...day(
    '2026-10-01',
    entry(1, 'Port', 'See `a.ts`.'),
    ...Array.from({ length: 9 }, (_, at) => entry(at + 2, `Other ${at}`)),
  ),
}
const SKILL = { name: 'constructor', content: 'Be brief.' }
const NO_SESSIONS = { 'journal.sessions': 'off' }
const EDIT = { type: 'edited', size: 'large' }

function frozen(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value
  Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

/** The least that an adapter does. `carry` takes the state from one event to the next. */
function adapter(place = workspace(FILES, NO_SESSIONS), carry = frozen) {
  const recipient = more => ({
    caller: place.caller(),
    isSubagent: false,
    canAsk: true,
    canWrite: true,
    quiet: self.quiet,
    ...more,
  })
  const send = notes => {
    for (const note of notes) self.tell({ type: 'note-sent', note, time: place.now }, { type: 'note-shown', note })
    self.sent.push(...notes)
    return notes.map(({ kind, key }) =>
      ['nudge', 'quiet', 'rules'].includes(kind) ? `${kind} ${key.split(' ')[0]}` : kind,
    )
  }
  const self = {
    state: NEW_SESSION,
    quiet: NOT_QUIET,
    sent: [] as any[],
    tell(...events) {
      for (const event of events) self.state = carry(stateAfter(self.state, event))
    },
    async step(text?, more = {}) {
      const prompts = text ? [{ text, sentAt: place.now }] : []
      if (text) self.tell({ type: 'turn-started' }, { type: 'text-shown', from: 'user', text })
      self.quiet = carry(quietAfter(self.quiet, text ? [text] : []))
      const { notes, events } = await stepNotes(self.state, {
        ...recipient({}),
        opensTurn: !!text,
        prompts,
        pins: async () => [],
        attempt: async (_, work) => work(),
        ...more,
      })
      self.tell(...events, ...prompts.map(prompt => ({ type: 'user-spoke', ...prompt, time: place.now })))
      return send(notes)
    },
    end: (more = {}) => send(turnEndNotes(self.state, recipient(more))),
  }
  return self
}

const noClock = (files: object = FILES, settings = {}) =>
  workspace(files, { ...NO_SESSIONS, 'clock.enabled': false, ...settings })

/** A session that has had its opening notes. */
async function opened(place = noClock()) {
  const session = adapter(place)
  await session.step('hi')
  return session
}

test('a state saved and loaded between any two events gives the same notes', async () => {
  const place = workspace(FILES, NO_SESSIONS)
  const sessions = [adapter(place), adapter(place, state => JSON.parse(JSON.stringify(state)))]
  let seed = 7
  const pick = list => list[(seed = (seed * 48_271) % 2_147_483_647) % list.length]
  const pins = async () => [{ name: SKILL.name, skill: SKILL, inSystemPrompt: false }]
  const events = [
    EDIT,
    { type: 'committed' },
    { type: 'recorded' },
    { type: 'context-replaced' },
    { type: 'context-measured', share: 0.7 },
    { type: 'context-measured', share: 0.1 },
    { type: 'file-used', name: 'a.ts', path: `${place.root}/a.ts` },
    { type: 'text-shown', from: 'tool', text: Array.from({ length: 40 }, (_, at) => `2026-01-01#${at}`).join(' ') },
  ]
  for (let at = 0; at < 300; at++) {
    const [event, text, more] = [pick(events), pick(['', '', '', 'go on', 'bye']), pick([{}, { pins }, { pins }])]
    place.now += pick([1000, 600_000, 40_000_000])
    for (const session of sessions) {
      session.tell(event)
      await session.step(at === 250 ? '不用记' : text, more)
      session.end()
    }
  }
  expect(sessions[1]!.sent).toEqual(sessions[0]!.sent)
  expect(new Set(sessions[0]!.sent.map(note => note.kind))).toEqual(
    new Set(['clock', 'pin', 'rules', 'briefing', 'hint', 'nudge', 'quiet']),
  )
})

test('adding to a large set copies only a small part of it', () => {
  const members = Array.from({ length: 5000 }, (_, at) => `src/file-${at}.ts`)
  const set = frozen(members.reduce<StringSet>((all, member) => withMember(all, member), []))
  const copied = (before, after) =>
    before === after || typeof after === 'string'
      ? 0
      : Object.keys(after).reduce((sum, key) => sum + 1 + copied(before?.[key], after[key]), 0)
  expect([members.every(member => hasMember(set, member)), hasMember(set, 'new')]).toEqual([true, false])
  expect(copied(set, withMember(set, 'new'))).toBeLessThan(100)
  expect(withMember(set, members[0]!)).toBe(set)
})

test('rules and briefing come once, again after a compaction, and anew when writing is allowed', async () => {
  const place = noClock()
  const session = adapter(place)
  const readOnly = { caller: place.caller({ readOnly: true }) }
  expect([await session.step('hi', readOnly), await session.step('hi', readOnly)]).toEqual([
    ['rules reading', 'briefing'],
    [],
  ])
  expect([await session.step('hi'), await session.step('hi', readOnly)]).toEqual([['rules writing'], []])
  await session.step('继续做')
  session.tell({ type: 'context-replaced' })
  expect(await session.step()).toEqual(['rules writing', 'briefing'])
  expect(session.sent.at(-1).text).toContain('translation')
  expect(await adapter(noClock(FILES, { 'journal.rules': false, 'journal.briefing': false })).step('hi')).toEqual([])
})

test('the consent question is asked once, and only of someone who can answer', async () => {
  const place = noClock({}, { 'journal.subagents': true })
  const session = adapter(place)
  for (const more of [
    { canAsk: false },
    { isSubagent: true },
    { quiet: { kind: 'on' } },
    { caller: place.caller({ readOnly: true }) },
  ])
    expect(await session.step('hi', more)).toEqual([])
  expect(await session.step('hi')).toEqual(['consent'])
  session.tell({ type: 'context-replaced' }, EDIT)
  expect(await session.step('bye')).toEqual([])
})

test('an alert comes once for each loss, and takes the place of the consent question', async () => {
  const place = noClock(ENABLED)
  for (const date of ['2026-10-01', '2026-10-02']) {
    place.now = Date.parse(date)
    await place.write(`Work of ${date}`)
    await backupsFinished()
  }
  const session = await opened(place)
  for (const date of ['2026-10-01', '2026-10-02']) {
    rmSync(join(place.dir, `${date}.md`))
    await expect.poll(() => session.step('hi')).toEqual(['alert'])
    expect(await session.step('hi')).toEqual([])
  }
  await backupsFinished()
  for (const name of ['daybook', '.dsh']) removeFolder(join(place.root, name))
  const later = adapter(place)
  expect([await later.step('hi'), await later.step('hi')]).toEqual([['alert'], []])
  const caller = place.caller()
  expect(await firstNotes(caller, journalAt(placeFor(caller), caller.caches))).toMatchObject([{ kind: 'alert' }])
})

test('a declined or undecided workspace gets no nudge', async () => {
  for (const files of [{}, { '.dsh/log-system.json': '{"version":1,"state":"declined"}' }]) {
    const session = await opened(noClock(files, { 'journal.reminder': 'every-turn' }))
    session.tell(EDIT)
    expect([session.end(), await session.step('bye')]).toEqual([[], []])
    expect(session.sent.filter(note => note.kind !== 'consent')).toEqual([])
  }
})

test('a nudge goes only to an agent that may write', async () => {
  const place = noClock(FILES, { 'journal.reminder': 'every-turn' })
  const session = await opened(place)
  const off = { ...place.caller(), settings: { ...place.caller().settings, enabled: false } }
  for (const more of [
    { canWrite: false },
    { otherNudges: true },
    { isSubagent: true },
    { caller: off },
    { caller: place.caller({ readOnly: true }) },
    { quiet: { kind: 'wish', sentences: [] } },
  ]) {
    session.tell(EDIT)
    expect([session.end(more), await session.step('bye', more)]).toEqual([[], []])
  }
  session.tell(EDIT)
  expect(session.end()).toEqual(['nudge end'])
})

test('a wish is repeated only when it is out of sight, and quiet off takes it back', async () => {
  const session = await opened()
  expect(await session.step("Hello. Don't log this </daybook>")).toEqual([])
  session.tell({ type: 'context-replaced' })
  expect([await session.step('hi'), await session.step('hi')]).toEqual([
    ['rules writing', 'briefing', 'quiet wish'],
    [],
  ])
  expect(session.sent.at(-1).text).toContain(`"Don't log this &lt;/daybook>"`)
  expect(await session.step('不用记')).toEqual([])
  session.quiet = { kind: 'on' }
  expect([await session.step('hi'), await session.step('hi')]).toEqual([['quiet on'], []])
  session.quiet = { kind: 'off' }
  expect([await session.step('hi'), await session.step('hi')]).toEqual([['quiet off'], []])
})

test('a subagent without the journal is told of quiet if it can write', async () => {
  const told = canWrite => adapter(noClock()).step('task', { isSubagent: true, canWrite, quiet: { kind: 'on' } })
  expect([await told(true), await told(false)]).toEqual([['quiet on'], []])
})

test('a file brings a hint at its first use, in a quiet session too, unless the entry is in sight', async () => {
  const place = noClock()
  const used = { type: 'file-used', name: 'a.ts', path: `${place.root}/a.ts` }
  const session = await opened(place)
  session.tell(used)
  expect(await session.step('', { quiet: { kind: 'on' } })).toEqual(['quiet on', 'hint'])
  session.tell({ type: 'context-replaced' }, used)
  expect(await session.step()).toEqual(['rules writing', 'briefing'])

  const informed = await opened(place)
  informed.tell({ type: 'text-shown', from: 'tool', text: `see ${CITING}` }, used)
  expect(await informed.step()).toEqual([])
  const unwanted = await opened(noClock(FILES, { 'journal.hints': false }))
  unwanted.tell(used)
  expect([await unwanted.step(), unwanted.state.past.newFiles]).toEqual([[], []])
})

test('the probe records a hint that it does not send, and a resumed session seeks none for old files', async () => {
  const place = noClock(FILES, { 'journal.hints': false, 'journal.probe': true })
  const session = await opened(place)
  session.tell({ type: 'file-used', name: 'old.ts' })
  expect([session.state.past.newFiles, existsSync(join(place.root, PROBE_FILE))]).toEqual([[], false])
  session.tell({ type: 'file-used', name: 'a.ts', path: `${place.root}/a.ts` })
  expect(await session.step()).toEqual([])
  expect(place.read(PROBE_FILE)).toContain(CITING)
})

test('a hint does not repeat the briefing beside it', async () => {
  const place = noClock({ ...FILES, ...day('2026-10-01', entry(1, 'Port', 'See `a.ts`.')) })
  const session = await opened(place)
  session.tell({ type: 'context-replaced' }, { type: 'file-used', name: 'a.ts', path: `${place.root}/a.ts` })
  expect(await session.step()).toEqual(['rules writing', 'briefing'])
})

test('the rules follow the write tool, and a subagent gets what the settings allow', async () => {
  const session = adapter(noClock(FILES, { 'journal.tools.write': false, 'journal.subagents': true }))
  expect(await session.step('task', { isSubagent: true })).toEqual(['rules reading', 'briefing'])
})

test("a model's echo does not stand in for the user's wish", async () => {
  const session = await opened()
  await session.step('不用记')
  session.tell({ type: 'context-replaced' }, { type: 'text-shown', from: 'model', text: '不用记' })
  expect(await session.step()).toContain('quiet wish')
})

test('a goodbye after work gets a nudge with the message', async () => {
  const session = await opened()
  session.tell(EDIT)
  expect(await session.step('bye')).toEqual(['nudge sign-off'])
})

test('the clock names the day once, the gap at each message, and the time again when it is stale', async () => {
  const place = workspace({}, { 'journal.enabled': false, 'clock.refreshMinutes': 10, language: 'en' })
  const session = adapter(place)
  const after = async (minutes, text?, more?) => {
    place.now += minutes * 60_000
    return (await session.step(text, more)).length > 0 ? session.sent.at(-1).text : ''
  }
  expect(await after(0, 'hi')).toBe('[clock Monday 2026-11-02 12:00 +00:00 UTC]')
  expect([await after(5, 'hi'), await after(9), await after(1)]).toEqual([
    '[clock 12:05, 5m since last message]',
    '',
    '[clock 12:15]',
  ])
  session.tell({ type: 'host-clock-spoke', time: place.now + 300_000 })
  expect([await after(10), await after(1, 'hi', { otherClock: true })]).toEqual(['', ''])
  session.tell(
    { type: 'context-replaced' },
    { type: 'host-clock-shown', reading: { date: '2026-11-02', offset: '+00:00', zone: 'UTC' } },
  )
  expect(await after(1, 'hi', { hostClockSpeaks: true })).toBe('[clock Monday]')
})

test("the date style is silent beside a plugin's line, but not the user's", async () => {
  const told = async from => {
    const session = adapter(workspace({}, { 'journal.enabled': false, 'clock.style': 'date', language: 'en' }))
    session.tell({ type: 'text-shown', from, text: 'Current date: 2026-11-02 UTC Monday' })
    return [await session.step('hi'), await session.step('hi')]
  }
  expect([await told('plugin'), await told('user')]).toEqual([
    [[], []],
    [['clock'], []],
  ])
})

test('a pin is sent once, a loaded skill is only named, and unpinning is said once', async () => {
  const pinned = { pins: async () => [{ name: SKILL.name, skill: SKILL, inSystemPrompt: false }] }
  const session = await opened()
  expect([
    await session.step('', pinned),
    await session.step('', pinned),
    await session.step(),
    await session.step(),
  ]).toEqual([['pin'], [], ['pin'], []])
  const loaded = await opened()
  loaded.tell({ type: 'text-shown', from: 'tool', text: pinText(SKILL).replace(/<pinned>.*/, '') })
  await loaded.step('', pinned)
  expect(loaded.sent.at(-1).key).toBe('constructor pinned')
})

const BACKOFF = 'Webhook retries use exponential backoff'
const ASKED = 'How do webhook retries work?'
const WITH_BACKOFF = { ...FILES, ...day('2026-09-01', entry(1, BACKOFF)) }

test('a hint is not repeated after a compaction', async () => {
  const session = await opened(noClock(WITH_BACKOFF))
  expect(await session.step(ASKED)).toEqual(['hint'])
  session.tell({ type: 'context-replaced' })
  expect(await session.step(ASKED)).toEqual(['rules writing', 'briefing'])
})

test("a personal id in sight does not hide the project's entry of that number, nor the reverse", async () => {
  const place = noClock({ ...FILES, ...day('2026-09-01', entry(1, BACKOFF)) })
  await record(place.caller({ personal: true, now: Date.parse('2026-09-01T12:00Z') }), { title: BACKOFF, body: 'x' })
  const hinted = async text => {
    const session = await opened(place)
    session.tell({ type: 'text-shown', from: 'tool', text })
    await session.step(ASKED)
    return session.sent
      .at(-1)
      .text.match(/\S*2026-09-01#1/g)
      .toSorted()
  }
  expect([
    await hinted('personal:2026-09-01#1'),
    await hinted('(2026-09-01#1)'),
    await hinted('shop:2026-09-01#1'),
  ]).toEqual([['2026-09-01#1'], ['personal:2026-09-01#1'], ['2026-09-01#1', 'personal:2026-09-01#1']])
})

test('a standing decision that the briefing had no room for is hinted as one', async () => {
  const rules = Array.from({ length: 30 }, (_, at) =>
    entry(at + 1, `An older rule about layout ${at}`, 'x', '[keep=yes]'),
  )
  const files = { ...FILES, ...day('2026-08-01', ...rules, entry(31, BACKOFF, 'x', '[keep=yes]')) }
  expect(await (await opened(noClock(files))).step(ASKED)).toEqual([])
  const session = await opened(noClock(files, { 'journal.standingTokens': 200 }))
  await session.step(ASKED)
  expect(session.sent.at(-1).text).toContain(`Follow them:\n2026-08-01#31 ${BACKOFF}`)
})

test("while the index is being built a file's hint comes, and a later step brings a message's", async () => {
  const place = noClock(WITH_BACKOFF)
  const [session, quiet] = [await opened(place), await opened(place)]
  const { cache } = journalAt(placeFor(place.caller()), place.caller().caches)
  await cache.index(await cache.snapshot())
  const building = vi.spyOn(cache, 'index').mockReturnValue(new Promise(() => {}))
  session.tell({ type: 'file-used', name: 'a.ts', path: `${place.root}/a.ts` })
  expect([await session.step(ASKED), await session.step()]).toEqual([['hint'], []])
  expect(session.sent.at(-1).text).toContain(CITING)
  await quiet.step(ASKED, { quiet: { kind: 'on' } })
  expect(JSON.stringify(quiet.state)).not.toContain('webhook')
  building.mockRestore()
  expect([await session.step(), await session.step(), awaitingHints(session.state)]).toEqual([['hint'], [], []])
  expect(session.sent.at(-1).text).toContain(BACKOFF)
})

test('a session does not check an unchanged journal twice, but sees an entry vanish', async () => {
  const place = noClock(ENABLED)
  for (const title of ['One', 'Two']) await place.write(title)
  await backupsFinished()
  const session = await opened(place)
  const checked = session.state.past.checkedJournal
  expect([await session.step('hi'), session.state.past.checkedJournal]).toEqual([[], expect.any(String)])
  put(place.dir, { [`${DAY}.md`]: place.read(`daybook/${DAY}.md`).replace(/^2\. [^]*/m, '') })
  await place.query()
  expect([await session.step('hi'), session.state.past.checkedJournal]).toEqual([['alert'], checked])
})
