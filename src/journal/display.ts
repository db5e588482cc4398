// Results as a person reads them, in a terminal, in a command's reply or in the browser.
import { clip, oneLine } from '../shared/text.ts'
import { count, words, type Language, type Words } from '../shared/words.ts'
import { showUnsynced } from './sync/report.ts'
import type { Entry, InitResult, JournalStatus, QueryResult, WriteResult } from './types.ts'

export type Paint = Record<'bold' | 'dim' | 'cyan' | 'yellow' | 'red' | 'green', (text: string) => string>

const same = (text: string): string => text
const UNPAINTED: Paint = { bold: same, dim: same, cyan: same, yellow: same, red: same, green: same }

/** Stored text must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd')

const entries = (n: number): string => count(n, 'entry', 'entries')

export function entryMarks(entry: Entry & { weak?: boolean }): Words[] {
  return [
    entry.weak && words('weak match', '弱匹配'),
    entry.replacedBy
      ? words(`replaced by ${entry.replacedBy}`, `已被 ${entry.replacedBy} 取代`)
      : entry.keep && words('kept', '保留'),
    entry.replaces && words(`replaces ${entry.replaces}`, `取代 ${entry.replaces}`),
    entry.branch && words(`branch ${entry.branch}`, `分支 ${entry.branch}`),
  ].filter((mark): mark is Words => !!mark)
}

export function entryHead(entry: Entry, language: Language, paint = UNPAINTED): string {
  const marks = entryMarks(entry).map(mark => printable(mark[language]))
  return `${paint.cyan(entry.id)} ${paint.bold(printable(entry.title))}${marks.length > 0 ? paint.yellow(` (${marks.join(', ')})`) : ''}`
}

export function showQuery(
  { hits, total, offset, mode, searched }: QueryResult,
  language: Language,
  paint = UNPAINTED,
): string {
  if (hits.length === 0)
    return (
      mode === 'search' && total === 0
        ? words(`No match in ${entries(searched)}.`, `${searched} 条中没有匹配。`)
        : words('No entries.', '没有条目。')
    )[language]
  const blocks = hits.map(hit => {
    const head = entryHead(hit, language, paint)
    if (mode === 'list') return `${paint.dim(hit.time?.slice(0, 5) ?? '--:--')} ${head}`
    const place = paint.dim(printable(`${hit.file}:${hit.line}${hit.time ? `  ${hit.time}` : ''}`))
    const text = mode === 'entry' ? [hit.preface, hit.body].filter(Boolean).join('\n\n') : oneLine(hit.passage ?? '')
    return mode === 'entry'
      ? `${head}\n${place}\n\n${printable(text)}`.trimEnd()
      : `${head}\n  ${place}${text && `\n  ${printable(text)}`}`
  })
  const rest = total - offset - hits.length
  return [...blocks, ...(rest > 0 ? [paint.dim(words(`${rest} more.`, `还有 ${rest} 条。`)[language])] : [])].join(
    mode === 'list' ? '\n' : '\n\n',
  )
}

export function showWrite({ entry, duplicate, masked, replaced }: WriteResult): Words {
  const titles = replaced.map(({ id, title }) => `${id} "${printable(clip(oneLine(title), 200))}"`).join(', ')
  return words(
    `${duplicate ? 'Already recorded as' : 'Recorded'} ${entry.id}${entry.keep ? ', kept' : ''}.${titles && ` It replaces ${titles}.`}${masked ? ` ${count(masked, 'secret')} masked.` : ''}`,
    `${duplicate ? '此前已记为' : '已记录'} ${entry.id}${entry.keep ? '，保留' : ''}。${titles && `取代 ${titles}。`}${masked ? `已遮盖 ${masked} 处密钥。` : ''}`,
  )
}

export function showInit({ enabled, root, made, skipped }: InitResult): Words {
  if (!enabled) return words(`No journal will be kept in ${root}.`, `${root} 不会记日志。`)
  const [first, second] = [made.join(', '), skipped.join(', ')]
  return words(
    `The journal is on in ${root}.${first && ` Made: ${first}.`}${second && ` Already there, skipped: ${second}.`}`,
    `已在 ${root} 启用日志。${first && `新建：${first}。`}${second && `已存在，跳过：${second}。`}`,
  )
}

export function showStatus(status: JournalStatus): Words {
  const { en, zh } = showUnsynced(status)
  return {
    enabled: words(
      `${entries(status.entries)} in ${status.dir}${en && `, ${en}`}`,
      `${status.dir}，共 ${status.entries} 条${zh && `，${zh}`}`,
    ),
    automatic: words(`the first entry will create ${status.dir}`, `写下第一条时会创建 ${status.dir}`),
    undecided: words('not started in this workspace', '此工作区尚未启用'),
    declined: words('declined in this workspace', '此工作区已拒绝启用'),
  }[status.standing]
}

export const UNREACHED = words(
  "Forgetting cannot reach history that was pushed, git stashes, the project's own history, or DSH's session logs.",
  '遗忘无法清除已推送的历史、git stash、项目自己的历史，以及 DSH 的会话日志。',
)
