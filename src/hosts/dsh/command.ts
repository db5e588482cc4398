// `/daybook`. Nothing here reaches the model.
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { Caller } from '../../journal/caller.ts'
import { mask } from '../../shared/secrets/find.ts'
import { NoJournal } from '../../journal/open.ts'
import { pinSkill, unpinSkill } from '../../pins/choose.ts'
import { migrate, showMigration } from './profile/migrate.ts'
import { CLOCK_STYLES, isOneOf, PIN_MODES } from '../../settings/choices.ts'
import { showEverywhere, showSwitch, whyOff } from '../../settings/in-force.ts'
import { objection } from '../../settings/layers.ts'
import { clip } from '../../shared/text.ts'
import { explain, sentences, UserError, words, type Words } from '../../shared/words.ts'
import type { OpenSession } from './open-session.ts'
import { documents } from './verbs/documents.ts'
import { sessions } from './verbs/sessions.ts'
import { connect } from './verbs/connect.ts'
import { JOURNAL_FORMS, JOURNAL_VERBS } from './verbs/journal.ts'
import { tallyRows } from './profile/session-log.ts'
import { readLog } from './releases.ts'
import type { Runtime } from './runtime.ts'
import { quietStatus, skillCost, statusText } from './status.ts'

const FORMS = `/daybook
/daybook on|off
/daybook clock on|off
/daybook clock ${CLOCK_STYLES.join('|')} [--here]
/daybook pin <skill> [${PIN_MODES.join('|')}] [--here]
/daybook unpin <skill> [--here]
${JOURNAL_FORMS}
/daybook documents [add|remove <path>]
/daybook sessions [on|off]
/daybook connect claude-code|codex [--remove] [--dry-run]
/daybook quiet [off]
/daybook inspect
/daybook migrate [--apply]`
const USAGE = words(`Use one of these:\n${FORMS}`, `用法：\n${FORMS}`)

interface Call {
  runtime: Runtime
  session: OpenSession
  caller: Caller
  /** All that follows the verb. */
  text: string
  /** Its words, without `--here`. */
  args: string[]
  /** The workspace if `--here` was given. */
  here?: string
}

type Reply = Words | string | undefined

async function switchDaybook({ runtime: { store }, caller: { cwd }, args }: Call, on: boolean): Promise<Reply> {
  if (args.length > 0) return undefined
  await store.switchIn(cwd, 'enabled', on)
  return showSwitch(store.resolve(cwd), 'enabled')
}

async function clock({ runtime: { store }, caller: { cwd }, args: [choice, extra], here }: Call): Promise<Reply> {
  if (extra) return undefined
  if (choice === 'on' || choice === 'off') {
    await store.switchIn(cwd, 'clock.enabled', choice === 'on')
    return showSwitch(store.resolve(cwd), 'clock.enabled')
  }
  if (!isOneOf(CLOCK_STYLES, choice)) return undefined
  await store.change(here, { 'clock.style': choice })
  return sentences(
    showEverywhere(store, cwd, ({ 'clock.style': style }) =>
      words(`The clock's style is ${style}`, `时钟样式为 ${style}`),
    ),
    whyOff('clock', store.resolve(cwd).settings),
  )
}

const showPin = ({ runtime, caller }: Call, name: string): Words =>
  showEverywhere(runtime.store, caller.cwd, settings => {
    const mode = settings['pins.skills'].find(known => known.name === name)?.mode
    return mode
      ? words(`Pinned ${name} (${mode})`, `已固定 ${name}（${mode}）`)
      : words(`${name} is unpinned`, `未固定 ${name}`)
  })

const skillNamed = (typed: string): string => typed.replace(/^["“/]+|["”]$/g, '').toLowerCase()

async function pin(call: Call): Promise<Reply> {
  const { runtime, session, caller, args, here } = call
  const [typed, mode = 'start-only', extra] = args
  if (!typed || extra || !isOneOf(PIN_MODES, mode)) return undefined
  const name = skillNamed(typed)
  if (objection('pins.skills', [name]))
    throw new UserError(
      `"${clip(typed, 60)}" is no skill name, which looks like code-style.`,
      `“${clip(typed, 60)}”不是技能名；技能名形如 code-style。`,
    )
  await pinSkill(runtime.store, here, { name, mode })
  const { missing, tokens } = await skillCost(runtime, name, { agent: session.agent })
  const cost = missing
    ? words('It is missing here, and applies once it exists.', '此处缺失该技能，出现后即生效。')
    : words(`About ${tokens} tokens.`, `约 ${tokens} token。`)
  const off = whyOff('pins', runtime.store.resolve(caller.cwd).settings)
  const cache = words('Open sessions may lose their prefix cache once.', '已打开的会话可能失去一次前缀缓存。')
  return sentences(showPin(call, name), off, cost, !off && mode === 'each-prompt' && cache)
}

async function unpin(call: Call): Promise<Reply> {
  const { runtime, caller, args, here } = call
  const [typed, extra] = args
  if (!typed || extra) return undefined
  const name = skillNamed(typed)
  const pinnedIn = (workspace?: string): boolean =>
    runtime.store.resolve(workspace).settings['pins.skills'].some(known => known.name === name)
  if (!pinnedIn() && !pinnedIn(caller.cwd)) throw new UserError(showPin(call, name).en, showPin(call, name).zh)
  if (!here) await unpinSkill(runtime.store, undefined, name)
  // Whoever unpins it from this session no longer wants it in this session.
  if (pinnedIn(caller.cwd)) await unpinSkill(runtime.store, caller.cwd, name)
  return showPin(call, name)
}

async function quiet({ session, text }: Call): Promise<Reply> {
  if (!['', 'on', 'off'].includes(text)) return undefined
  await session.setQuiet({ kind: text === 'off' ? 'off' : 'on' })
  return quietStatus(session.quiet()) ?? words('This session is not quiet.', '本会话未静默。')
}

/** The host reads its own storage, so this also works where a session has no log file. */
async function inspect({ runtime, session, text }: Call): Promise<Reply> {
  if (text) return undefined
  const rows = await readLog(runtime.ctx, session.agent.session)
  const sources = Object.entries(tallyRows(rows).injected)
  return words(
    [
      `Events: ${rows.length}`,
      ...sources.map(([name, { count, tokens }]) => `${name}: ${count}, about ${tokens} tokens`),
    ].join('\n'),
    [
      `事件：${rows.length}`,
      ...sources.map(([name, { count, tokens }]) => `${name}：${count} 条，约 ${tokens} token`),
    ].join('\n'),
  )
}

async function switchOver({ runtime, caller, text }: Call): Promise<Reply> {
  if (!['', '--apply'].includes(text)) return undefined
  const migration = await migrate(runtime.store, runtime.profile, { ...caller, apply: !!text })
  return (
    showMigration(migration, caller.language) +
    (!text && migration.found.length > 0 ? '\n/daybook migrate --apply' : '')
  )
}

/** A verb that answers nothing did not understand its arguments. */
const VERBS = new Map<string, (call: Call) => Reply | Promise<Reply>>(
  Object.entries({
    status: ({ runtime, session }) => statusText(runtime, session),
    help: () => USAGE,
    on: call => switchDaybook(call, true),
    off: call => switchDaybook(call, false),
    ...JOURNAL_VERBS,
    connect,
    sessions,
    documents,
    migrate: switchOver,
    clock,
    pin,
    unpin,
    quiet,
    inspect,
  } satisfies Record<string, (call: Call) => Reply | Promise<Reply>>),
)

/** Runs what the user typed after `/daybook`. */
export async function runCommand(runtime: Runtime, session: OpenSession, input: string): Promise<CommandResult> {
  const caller = session.caller()
  const { language, cwd } = caller
  const [, verb = 'status', text = ''] = /^(\S+)\s*(.*)$/s.exec(input.trim()) ?? []
  const all = text.split(/\s+/, 5).filter(Boolean)
  try {
    const call = {
      runtime,
      session,
      caller,
      text,
      args: all.filter(arg => arg !== '--here'),
      here: all.includes('--here') ? cwd : undefined,
    }
    const reply = await VERBS.get(verb.toLowerCase())?.(call)
    if (reply !== undefined) return { kind: 'success', text: typeof reply === 'string' ? reply : reply[language] }
    const typed = clip(mask(input.trim().slice(0, 500)), 60)
    return {
      kind: 'error',
      text: words(`"${typed}" is not understood. `, `无法理解“${typed}”。`)[language] + USAGE[language],
    }
  } catch (error) {
    const advice =
      error instanceof NoJournal ? words(' /daybook init starts one.', '用 /daybook init 即可启用。')[language] : ''
    return { kind: 'error', text: explain(error)[language] + advice }
  }
}
