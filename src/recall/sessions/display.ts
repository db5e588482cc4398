import { showCoverage } from '../../journal/display.ts'
import type { Coverage } from '../../journal/types.ts'
import { words, type Words } from '../../shared/words.ts'

/** Whether past sessions are searched, for the user who typed `command`. */
export function showSessions(coverage: Coverage, command: string): Words {
  const [why] = coverage.skipped
  if (coverage.state === 'off' && why) return words(why, why)
  if (coverage.state === 'off')
    return words(
      'Past sessions are not searched here, and no passage of them is kept.',
      '此处不搜索过往会话，也不保留其片段。',
    )
  if (coverage.state === 'unset')
    return words(
      `Past sessions are not searched here. "${command} on" starts that.`,
      `此处尚未搜索过往会话。用“${command} on”即可开启。`,
    )
  const amount = showCoverage(coverage)
  const skipped = coverage.skipped.map(line => `\n${line}`).join('')
  return words(
    `This project's past sessions are searched: ${amount.en}. DSH reads its own while it is open and no turn is running.${skipped}`,
    `会搜索此项目的过往会话：${amount.zh}。DSH 会在运行且空闲时读取它的会话。${skipped}`,
  )
}
