// `/daybook`. Nothing here reaches the model.
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { Caller } from '../../journal/caller.ts'
import { mask } from '../../shared/secrets/find.ts'
import { NoJournal } from '../../journal/open.ts'
import { pinSkill, unpinSkill } from '../../pins/choose.ts'
import { migrate, showMigration } from './profile/migrate.ts'
import { CLOCK_STYLES, isOneOf, PIN_MODES } from '../../settings/choices.ts'
import { objection } from '../../settings/layers.ts'
import { clip } from '../../shared/text.ts'
import { explain, UserError, words, type Words } from '../../shared/words.ts'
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
/daybook sessions on|off
/daybook connect claude-code|codex [--remove]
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

const whereOf = (here: string | undefined): Words =>
  here ? words('in this workspace', '在此工作区') : words('everywhere', '在所有工作区')

async function switchHere(
  { runtime, caller, args }: Call,
  key: 'enabled' | 'clock.enabled',
  on: boolean,
  name: Words,
): Promise<Reply> {
  if (args.length > 1) return undefined
  await runtime.store.change(caller.cwd, { [key]: on })
  return words(
    `${name.en} is ${on ? 'on' : 'off'} in this workspace.`,
    `${name.zh}已在此工作区${on ? '开启' : '关闭'}。`,
  )
}

async function clock(call: Call): Promise<Reply> {
  const { runtime, caller, args, here } = call
  const [choice] = args
  if (choice === 'on' || choice === 'off')
    return switchHere(call, 'clock.enabled', choice === 'on', words('The clock', '时钟'))
  if (!isOneOf(CLOCK_STYLES, choice) || args.length > 1) return undefined
  const { store } = runtime
  await store.change(here, { 'clock.style': choice })
  const own = store.resolve(caller.cwd).settings['clock.style']
  const rest =
    own === choice
      ? words('', '')
      : words(
          ` This workspace keeps its own, ${own}; add --here to change that.`,
          `此工作区仍用自己的 ${own}；加 --here 可更改。`,
        )
  return words(
    `The clock's style is ${choice} ${whereOf(here).en}.${rest.en}`,
    `时钟样式已${whereOf(here).zh}设为 ${choice}。${rest.zh}`,
  )
}

const skillNamed = (typed: string): string => typed.replace(/^["“/]+|["”]$/g, '').toLowerCase()

async function pin({
  runtime,
  session: { agent },
  args: [typed, mode = 'start-only', extra],
  here,
}: Call): Promise<Reply> {
  if (!typed || extra || !isOneOf(PIN_MODES, mode)) return undefined
  const name = skillNamed(typed)
  if (objection('pins.skills', [name]))
    throw new UserError(
      `"${clip(typed, 60)}" is no skill name, which looks like code-style.`,
      `“${clip(typed, 60)}”不是技能名；技能名形如 code-style。`,
    )
  await pinSkill(runtime.store, here, { name, mode })
  const { missing, tokens } = await skillCost(runtime, name, { agent })
  const cost = missing
    ? words('It is missing here, and applies once it exists.', '此处缺失该技能，出现后即生效。')
    : words(`About ${tokens} tokens.`, `约 ${tokens} token。`)
  const cache =
    mode === 'each-prompt'
      ? words(' Open sessions may lose their prefix cache once.', '已打开的会话可能失去一次前缀缓存。')
      : words('', '')
  return words(
    `Pinned ${name} (${mode}) ${whereOf(here).en}. ${cost.en}${cache.en}`,
    `已${whereOf(here).zh}固定 ${name}（${mode}）。${cost.zh}${cache.zh}`,
  )
}

async function unpin({ runtime, caller, args: [typed, extra], here }: Call): Promise<Reply> {
  if (!typed || extra) return undefined
  const name = skillNamed(typed)
  const pinnedIn = (workspace?: string): boolean =>
    runtime.store.resolve(workspace).settings['pins.skills'].some(known => known.name === name)
  if (!pinnedIn() && !pinnedIn(caller.cwd)) throw new UserError(`${name} is not pinned.`, `${name} 未被固定。`)
  if (!here) await unpinSkill(runtime.store, undefined, name)
  // Whoever unpins it from this session no longer wants it in this session.
  if (pinnedIn(caller.cwd)) await unpinSkill(runtime.store, caller.cwd, name)
  return words(`Unpinned ${name} ${whereOf(here).en}.`, `已${whereOf(here).zh}取消固定 ${name}。`)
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

const DAYBOOK = words('Daybook', 'Daybook ')

/** A verb that answers nothing did not understand its arguments. */
const VERBS = new Map<string, (call: Call) => Reply | Promise<Reply>>(
  Object.entries({
    status: ({ runtime, session }) => statusText(runtime, session),
    help: () => USAGE,
    on: call => (call.args.length > 0 ? undefined : switchHere(call, 'enabled', true, DAYBOOK)),
    off: call => (call.args.length > 0 ? undefined : switchHere(call, 'enabled', false, DAYBOOK)),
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
