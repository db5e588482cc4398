// The list of all titles that people open to find their way. `annals` is dsh-annals' form, to the character.
import type { Format } from '../../settings/choices.ts'
import type { Entry } from '../types.ts'

export const ANNALS_TITLE_LIST = '_日志索引.md'
export const PLAIN_TITLE_LIST = 'INDEX.md'
export const PLAIN_TITLE_LIST_HEAD =
  '# Journal index\n\n> Made by Daybook from the day files. Edits here are overwritten.\n'

export type Row = Pick<Entry, 'id' | 'date' | 'number' | 'time' | 'tier' | 'title' | 'file' | 'line'>

export function titleListRow({ id, date, number, time, tier, title, file, line }: Row, format: Format): string {
  if (format === 'plain')
    return `- [${id}](<${file.slice(file.indexOf('/') + 1)}>) ${time ? `${time.slice(0, 5)} ` : ''}${title}\n`
  const place = file.replaceAll('/', '\\') + (number === null ? `:${line}` : ` 第 ${number} 条`)
  return `- [${date.slice(5)}] [${time ?? '--:--:--'}] [${tier ?? '?'}]  ${title} · ${place}\n`
}

export function titleListHead(days: number, entries: number, format: Format): string {
  if (format === 'plain') return `${PLAIN_TITLE_LIST_HEAD}\nEntries: ${entries}. Days: ${days}. Newest first.\n`
  return `# 日志索引\n\n> 自动生成，勿手改。生成：\`node 日志\\build-index.mjs\`\n\n共 ${days} 天 / ${entries} 条。**全篇从新到旧** —— 日期降序，同一天内也倒序。\n`
}

export const titleListMonth = (month: string): string => `\n## ${month}\n\n`
