// Results as a person reads them, in a terminal, in a command's reply or in the browser.
import { clip, oneLine } from '../shared/text.ts'
import { count, sentences, words, type Language, type Words } from '../shared/words.ts'
import { showUnsynced } from './sync/report.ts'
import type {
  Coverage,
  Hit,
  BackupSummary,
  ForgetPreview,
  ForgetResult,
  RestoreResult,
  SecretPlace,
  VanishedEntry,
  Entry,
  InitResult,
  JournalStatus,
  WriteResult,
} from './types.ts'

/** A function for each text style that a terminal can show. */
export type Paint = Record<'bold' | 'dim' | 'cyan' | 'yellow' | 'red' | 'green', (text: string) => string>

const same = (text: string): string => text
/** Styles that leave text as it is. */
export const UNPAINTED: Paint = { bold: same, dim: same, cyan: same, yellow: same, red: same, green: same }

/** Replaces control characters, so that stored text cannot drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd')

const entries = (n: number): string => count(n, 'entry', 'entries')

/** The labels shown after an entry's title, such as "kept" or "replaced by". */
export function entryMarks(entry: Entry & Partial<Hit>): Words[] {
  const replaces = [entry.replaces ?? [], entry.alsoReplaces ?? []].flat()
  return [
    entry.journal && !entry.id.startsWith(entry.journal) && words(`in ${entry.journal}`, `项目 ${entry.journal}`),
    entry.byOther && words(`by ${entry.by}`, `作者 ${entry.by}`),
    entry.weak && words('weak match', '弱匹配'),
    entry.replacedBy
      ? words(`replaced by ${entry.replacedBy}`, `已被 ${entry.replacedBy} 取代`)
      : entry.keep && words('kept', '保留'),
    entry.replaces && words(`replaces ${someOf(replaces)}`, `取代 ${someOf(replaces)}`),
    entry.written && words(`written ${entry.written}`, `写于 ${entry.written}`),
    entry.goneFiles &&
      words(`cites ${someOf(entry.goneFiles)}, now gone`, `引用的 ${someOf(entry.goneFiles)} 已不存在`),
    entry.disputedBy &&
      words(`in dispute with ${entry.disputedBy.join(', ')}`, `与 ${entry.disputedBy.join('、')} 有分歧`),
    entry.branch && words(`branch ${entry.branch}`, `分支 ${entry.branch}`),
  ].filter((mark): mark is Words => !!mark)
}

/** An entry's id, title and labels on one line. */
export function entryHead(entry: Entry, language: Language, paint = UNPAINTED): string {
  const marks = entryMarks(entry).map(mark => printable(mark[language]))
  return `${paint.cyan(entry.id)} ${paint.bold(printable(entry.title))}${marks.length > 0 ? paint.yellow(` (${marks.join(', ')})`) : ''}`
}

const MOST_NAMED = 8

/** The first few of `items`, and how many are left out. */
export const someOf = (items: string[]): string =>
  items.slice(0, MOST_NAMED).join(', ') + (items.length > MOST_NAMED ? ` … +${items.length - MOST_NAMED}` : '')

const titled = ({ id, title }: Pick<Entry, 'id' | 'title'>): string => `${id} "${printable(clip(oneLine(title), 200))}"`

/** Where secrets stand in an entry, without their values. */
export function showSecretPlaces(places: SecretPlace[]): Words {
  const list = (name: (place: SecretPlace) => string): string => printable(someOf(places.map(name)))
  return words(
    list(({ line, after }) => `${line > 0 ? `line ${line}` : 'the title'}${after && ` after "${after}"`}`),
    list(({ line, after }) => `${line > 0 ? `第 ${line} 行` : '标题'}${after && `“${after}”之后`}`),
  )
}

/** Says which standing decisions the briefing has no room for. */
export const showUnbriefed = (ids: string[]): Words =>
  words(
    `The briefing has no room for ${someOf(ids)}. Merge standing decisions or let some go, or raise journal.standingTokens.`,
    `简报已容纳不下 ${someOf(ids)}。请合并或取消部分常设决定，或调高 journal.standingTokens。`,
  )

/** What a write did, and what the writer may want to do next. */
export function showWrite({
  entry,
  duplicate,
  masked,
  maskedAt,
  replaced,
  endsStanding,
  unbriefed,
  similar,
}: WriteResult): Words {
  const [titles, places] = [someOf(replaced.map(titled)), showSecretPlaces(maskedAt)]
  return sentences(
    words(
      `${duplicate ? 'Already recorded as' : 'Recorded'} ${entry.id}${entry.keep ? ', kept' : ''}.`,
      `${duplicate ? '此前已记为' : '已记录'} ${entry.id}${entry.keep ? '，保留' : ''}。`,
    ),
    titles && words(`It replaces ${titles}.`, `取代 ${titles}。`),
    endsStanding && words('That is no longer a standing decision.', '它不再是常设决定。'),
    masked && words(`${count(masked, 'secret')} masked: ${places.en}.`, `已遮盖 ${masked} 处密钥：${places.zh}。`),
    similar &&
      words(
        `Still current: ${titled(similar)}. If this outdates it, write it again with replaces.`,
        `${titled(similar)} 仍然有效；若已过时，请更正它。`,
      ),
    unbriefed && showUnbriefed(unbriefed),
  )
}

/** What starting or declining a journal did. */
export function showInit({
  enabled,
  root,
  made,
  skipped,
  backup,
  sessions,
  suggestedDocuments = [],
}: InitResult): Words {
  if (!enabled) return words(`No journal will be kept in ${root}.`, `${root} 不会记日志。`)
  const [first, second, folders] = [made.join(', '), skipped.join(', '), printable(someOf(suggestedDocuments))]
  return sentences(
    words(`The journal is on in ${root}.`, `已在 ${root} 启用日志。`),
    first && words(`Made: ${first}.`, `新建：${first}。`),
    second && words(`Already there, skipped: ${second}.`, `已存在，跳过：${second}。`),
    sessions &&
      words(
        "This project's past sessions are searched too; /daybook sessions off (in a shell, without the slash) ends that.",
        '此项目的过往会话也会被搜索；用 /daybook sessions off（命令行中不带斜杠）可关闭。',
      ),
    folders &&
      words(
        `Notes that could be searched too: ${folders}. To add one: /daybook documents add PATH, or "daybook documents add PATH".`,
        `还可搜索这些笔记：${folders}。添加方法：/daybook documents add 路径，或 daybook documents add 路径。`,
      ),
    backup && showLost(backup),
  )
}

/** How many documents or sessions are searched, and how many are still to be read. */
export function showCoverage({ kind, searchable, unread }: Coverage): Words {
  const zh = kind === 'document' ? '篇文档' : '个会话'
  return words(
    `${count(searchable, kind)}${unread ? ` (${unread} more not read yet)` : ''}`,
    `${searchable} ${zh}${unread ? `（另有 ${unread} ${zh}尚未读取）` : ''}`,
  )
}

/** The journal's status in one phrase. */
export function showStatus(status: JournalStatus): Words {
  if (status.backup?.journalGone) return words('the journal is gone', '日志已丢失')
  const parts = [
    showUnsynced(status),
    ...(status.coverage ?? [])
      .filter(({ state, searchable, unread }) => state === 'on' && searchable + unread > 0)
      .map(showCoverage),
  ].filter(part => part.en)
  const [en, zh] = [parts.map(part => part.en).join(', '), parts.map(part => part.zh).join('，')]
  return {
    enabled: words(
      `${entries(status.entries)} in ${status.dir}${en && `, ${en}`}`,
      `${status.dir}，共 ${status.entries} 条${zh && `，${zh}`}`,
    ),
    automatic: words(`the first entry will create ${status.dir}`, `写下第一条时会创建 ${status.dir}`),
    undecided: words('not started in this workspace', '此工作区尚未启用'),
    declined: words('declined in this workspace', '此工作区已拒绝启用'),
  }[status.consent]
}

/** Names the places from which forgetting cannot erase text. */
export const UNREACHED = words(
  "Forgetting cannot reach history that was pushed, git stashes, the project's own history, or DSH's session logs.",
  '遗忘无法清除已推送的历史、git stash、项目自己的历史，以及 DSH 的会话日志。',
)

/** Which entries are gone or have lost their numbers, and what the user can do. */
export function showVanished(vanished: VanishedEntry[]): Words {
  const list = (...fates: VanishedEntry['fate'][]): string =>
    someOf(vanished.filter(({ fate }) => fates.includes(fate)).map(titled))
  const [gone, cut, renumbered] = [list('gone'), list('cut'), list('renumbered')]
  const returned = someOf(vanished.filter(({ fate }) => fate === 'returned').map(({ id }) => id))
  return sentences(
    gone && words(`Gone from the day files: ${gone}.`, `已从日志文件中消失：${gone}。`),
    cut && words(`Cut short: ${cut}.`, `内容被截断：${cut}。`),
    renumbered && words(`No longer under their own numbers: ${renumbered}.`, `编号已被改动：${renumbered}。`),
    (gone || cut || renumbered) &&
      words('"daybook restore" or /daybook restore puts them back.', '用 daybook restore 或 /daybook restore 可恢复。'),
    gone &&
      words('"daybook forget ID" confirms that one was meant to go.', '确实要删除的，用 daybook forget 编号 确认。'),
    returned &&
      words(
        `Forgotten, but back in the day files: ${returned}. Run "daybook forget ID" again, or "daybook restore ID" to keep it.`,
        `已遗忘却又出现在日志文件中：${returned}。请再次运行 daybook forget 编号，或用 daybook restore 编号 保留。`,
      ),
  )
}

/** The offer of a backup where there is no journal. */
export function showLost({ root, entries: size, journalGone, personal }: BackupSummary): Words {
  if (personal)
    return words(
      `Your personal journal is gone, but its backup has ${entries(size)}. "daybook restore --personal" brings it back; "daybook init --personal --empty" starts a new one.`,
      `个人日志已丢失，但备份中有 ${size} 条。用 daybook restore --personal 可恢复；用 daybook init --personal --empty 可另建。`,
    )
  return journalGone
    ? words(
        `The journal of ${root} is gone, but its backup has ${entries(size)}. "daybook restore" or /daybook restore brings it back here; "daybook init --empty" or /daybook init --empty starts a new one.`,
        `${root} 的日志已丢失，但备份中有 ${size} 条。用 daybook restore 或 /daybook restore 可恢复到此处；用 daybook init --empty 或 /daybook init --empty 可另建新日志。`,
      )
    : words(
        `This project has a journal of ${entries(size)} in ${root}. "daybook restore" or /daybook restore copies it here from its backup.`,
        `此项目在 ${root} 有一份日志（${size} 条）。用 daybook restore 或 /daybook restore 可从备份复制到此处。`,
      )
}

/** What a restore brought back. */
export function showRestore({ restored, backup, dir, entries: size }: RestoreResult): Words {
  const list = someOf(restored.map(titled))
  if (!backup && !list) return words('Nothing has vanished.', '没有消失的条目。')
  const whole = backup
    ? words(
        `Restored ${dir} from the backup of ${backup.at.slice(0, 10)}: ${entries(size)}. `,
        `已从 ${backup.at.slice(0, 10)} 的备份恢复 ${dir}，共 ${size} 条。`,
      )
    : words('', '')
  return words(`${whole.en}${list && `Restored ${list}.`}`.trim(), `${whole.zh}${list && `已恢复 ${list}。`}`)
}

/** The other versions of an entry that hold its text. */
export const showVersions = (versions: ForgetPreview['versions']): Words =>
  words(
    `The same text is also in ${someOf(versions.map(titled))}.`,
    `同样的文字也在 ${someOf(versions.map(titled))} 中。`,
  )

/** What was forgotten, what that changed, and where the text may remain. */
export function showForget(
  { id, alsoForgot, versions, revived, sessions, unreached }: ForgetResult,
  language: Language,
): string {
  const ids = [id, ...alsoForgot].join(', ')
  const lines = [
    words(`Forgot ${ids}.`, `已遗忘 ${ids}。`),
    ...(revived.length > 0 ? [words(`${revived.join(', ')} holds again.`, `${revived.join('、')} 重新生效。`)] : []),
    ...(versions.length > 0 ? [showVersions(versions)] : []),
    ...(sessions.length > 0
      ? [words('The session that wrote it is now left out of search.', '写下它的会话今后不再被搜索。')]
      : []),
  ]
  return [...lines.map(line => line[language]), unreached].join('\n')
}

/** Says that corrections of one entry disagree, and how that ends. */
export const showDispute = (ids: string[]): Words =>
  words(
    `${ids.join(' and ')} correct the same entry and are in dispute; a correction of either settles it`,
    `${ids.join(' 与 ')} 更正了同一条目，存在分歧；再更正其中任意一条即可解决`,
  )

/** The entry after it was kept or let go, and the standing decisions that do not fit. */
export const showKept = (
  { entry, unbriefed }: { entry: Entry; unbriefed: string[] },
  language: Language,
  paint = UNPAINTED,
): string => entryHead(entry, language, paint) + (unbriefed.length > 0 ? `\n${showUnbriefed(unbriefed)[language]}` : '')
