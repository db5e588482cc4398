import { expect, test } from 'vitest'
import { closingNudge, NO_WORK, ridingNudge, workAfter } from '../../src/session/nudges.ts'
import { signsOff } from '../../src/session/sign-off.ts'
import { commandWork, editWork } from '../../src/session/work.ts'

const EVENTS = {
  typo: { type: 'edited', size: 'slight' },
  edit: { type: 'edited', size: 'ordinary' },
  page: { type: 'edited', size: 'large' },
  commit: { type: 'committed' },
  entry: { type: 'recorded' },
  full: { type: 'context-measured', share: 0.6 },
  roomy: { type: 'context-measured', share: 0.59 },
}

/** A turn is the user's word and then an event for each step. Gives each nudge with the number of its turn. */
function nudgesIn(turns, mode: any = 'smart') {
  let work = NO_WORK
  const sent: string[] = []
  const tell = event => (work = workAfter(work, event))
  const send = notes =>
    notes.forEach(note => {
      sent.push(`${work.turn} ${note.key}`)
      tell({ type: 'note-sent', note })
    })
  for (const [message, ...steps] of turns.map(turn => turn.split(' '))) {
    tell({ type: 'turn-started' })
    const opening = ridingNudge(work, mode, [message])
    tell({ type: 'user-spoke' })
    tell({ type: 'note-sent', note: { kind: 'clock', key: '' } })
    send(opening)
    for (const step of steps) send(ridingNudge(tell(EVENTS[step]), mode, []))
    send(closingNudge(work, mode))
  }
  return sent.join(', ')
}

const times = (count, turn) => Array(count).fill(turn)

test.each([
  ['typos get none', times(6, 'fix typo'), ''],
  ['a commit and a goodbye get one each', ['fix typo', 'go commit', 'thanks', 'bye'], '2 commit, 4 sign-off'],
  ['a commit follows real work in the same turn, once', ['go page commit edit commit'], '1 edits, 1 commit'],
  ['a commit alone is work', ['go commit', 'bye'], '1 commit, 2 sign-off'],
  ['a commit of recorded work gets none', ['go edit entry commit', 'go commit', 'bye'], ''],
  ['a commit of later work gets one', ['go entry', 'go edit commit'], '2 commit'],
  ['a goodbye needs some talk or work', [...times(3, 'hi'), 'bye', 'bye edit'], '5 sign-off'],
  [
    'a filling context gets one each time',
    ['go full', 'go edit full', 'go full roomy', 'go full'],
    '2 context, 4 context',
  ],
  ['ignored ones back off', times(20, 'go edit'), '3 edits, 5 end, 9 end, 17 end'],
  ['one large edit costs no request', ['go page', 'hi', 'go typo', 'go edit', 'go edit'], '1 edits, 5 end'],
  ['a turn without a change costs no request', ['go edit edit edit', ...times(5, 'hi')], '1 edits'],
  ['a turn gets no second nudge for its edits', ['go commit page'], '1 commit'],
  ['an extra request follows only an ignored nudge', ['go commit edit edit edit', 'go edit'], '1 commit, 2 edits'],
  ['an entry starts the count again', ['go edit edit', 'go entry edit', 'go edit edit', 'go edit'], '4 edits'],
  ['long talk gets fewer and fewer', times(40, 'hi'), '13 talk, 38 talk'],
])('%s', (_, turns, expected) => {
  expect(nudgesIn(turns)).toBe(expected)
})

test('every-turn closes each turn with changes, and off never speaks', () => {
  const turns = ['go typo', 'hi', 'go page commit', 'go edit entry', 'go edit', 'bye edit']
  expect([nudgesIn(turns, 'every-turn'), nudgesIn(turns, 'off')]).toEqual(['1 end, 3 end, 5 end, 6 sign-off', ''])
})

test('switching nudges off also ends those that were due', () => {
  const ignored = { type: 'note-sent', note: { kind: 'nudge', key: 'edits' } }
  const events: any[] = [ignored, { type: 'turn-started' }, { type: 'turn-started' }, ...times(3, EVENTS.edit)]
  const work = events.reduce(workAfter, NO_WORK)
  expect([closingNudge(work, 'smart').length, closingNudge(work, 'off').length]).toEqual([1, 0])
})

test('a goodbye is heard at the end of a message', () => {
  const goodbyes = [
    'Bye!',
    "Thanks, that's all for today.",
    'ok, see you tomorrow',
    "Let's call it a day",
    '今天先到这里',
    '收工',
    '明天繼續',
    '晚安',
  ]
  const others = [
    'rename `bye` to `ciao`',
    'call goodbye()',
    "that's all wrong",
    '继续',
    `bye ${'and more '.repeat(20)}`,
  ]
  expect([goodbyes.filter(text => !signsOff(text)), others.filter(signsOff)]).toEqual([[], []])
})

test.each([
  ['sed -i s/a/b/ x', 'edited'],
  ['cd a && mv b c', 'edited'],
  ["cat > a.txt <<'EOF'\nx\nEOF", 'edited'],
  ['npm install left-pad', 'edited'],
  ['Set-Content a.txt x', 'edited'],
  ['prettier --write .', 'edited'],
  ['cargo fmt', 'edited'],
  ['grep -rn "writeFileSync(" src', ''],
  ['grep foo a > "/tmp/x"', ''],
  ['git status', ''],
  ['ls 2>&1 > /dev/null', ''],
  ['grep "a > b; rm x" y', ''],
  ['sed -n 1p x', ''],
  ['npm test > /tmp/out', ''],
  ['node -e "x => 1"', ''],
  [`python -c "open('a', 'w')"`, 'edited'],
  ['cat <<EOF\nrm x\nEOF', ''],
  ['git add -A && git commit -m "rm x > y"', 'committed'],
  ['git -C "my app" -c user.name=x commit -am x', 'committed'],
  ['rm a; git commit -a', 'edited,committed'],
  ['git commit --dry-run', ''],
  ['echo "git commit"', ''],
])('the work of %j is %j', (command, expected) => {
  expect(
    commandWork(command)
      .map(work => work.type)
      .join(),
  ).toBe(expected)
})

test('an edit is as large as what it changed', () => {
  const page = 'word '.repeat(400)
  const edits = [
    [`${page}teh${page}`, `${page}the${page}`],
    ['a', 'a sentence of new words'],
    ['the old start, same end', 'a changed front, same end'],
    ['', 'x'],
    ['', page],
    [page, ''],
    [page, page + page],
  ]
  expect(edits.map(([before, after]) => (editWork(before!, after!) as any).size)).toEqual([
    'slight',
    'ordinary',
    'ordinary',
    'ordinary',
    'large',
    'large',
    'large',
  ])
})
