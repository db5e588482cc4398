// The list of all titles that people open to find their way. `annals` is dsh-annals' form, to the character.
import type { Format } from '../../settings/choices.ts'
import type { Entry } from '../types.ts'

/** The name of dsh-annals' title list, which lies beside the journal's folder. */
export const ANNALS_TITLE_LIST = '_日志索引.md'
/** The name of the plain title list, which lies in the journal's folder. */
export const PLAIN_TITLE_LIST = 'INDEX.md'
/** How the plain title list starts. A file that starts otherwise is the user's, and is left alone. */
export const PLAIN_TITLE_LIST_HEAD =
  '# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n'

/** What the title list shows of an entry. */
export type Row = Pick<Entry, 'id' | 'date' | 'number' | 'time' | 'tier' | 'title' | 'file' | 'line'>

/** One entry's line in the title list. */
export function titleListRow({ id, date, number, time, tier, title, file, line }: Row, format: Format): string {
  if (format === 'plain')
    return `- [${id}](<${file.slice(file.indexOf('/') + 1)}>) ${time ? `${time.slice(0, 5)} ` : ''}${title}\n`
  const place = file.replaceAll('/', '\\') + (number === null ? `:${line}` : ` 第 ${number} 条`)
  return `- [${date.slice(5)}] [${time ?? '--:--:--'}] [${tier ?? '?'}]  ${title} · ${place}\n`
}

/** The title list's heading and totals. */
export function titleListHead(days: number, entries: number, format: Format): string {
  if (format === 'plain') return `${PLAIN_TITLE_LIST_HEAD}\nEntries: ${entries}. Days: ${days}. Newest first.\n`
  return `# 日志索引\n\n> 自动生成，勿手改。生成：\`node 日志\\build-index.mjs\`\n\n共 ${days} 天 / ${entries} 条。**全篇从新到旧** —— 日期降序，同一天内也倒序。\n`
}

/** The heading above a month's rows. */
export const titleListMonth = (month: string): string => `\n## ${month}\n\n`
