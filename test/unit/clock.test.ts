import { expect, test } from 'vitest'
import { compactLine, dateLine, injectLine, stampSentence } from '../../src/clock/styles.ts'
import { localTime } from '../../src/shared/time.ts'

const at = (time, zone = 'Asia/Shanghai') => localTime(Date.parse(time), zone)

test.each([
  ['2026-03-08T09:59Z', 'America/Los_Angeles', 'Sunday 2026-03-08 01:59 -08:00'],
  ['2026-03-08T10:00Z', 'America/Los_Angeles', 'Sunday 2026-03-08 03:00 -07:00'],
  ['2026-01-01T02:00Z', 'America/St_Johns', 'Wednesday 2025-12-31 22:30 -03:30'],
  ['2026-01-01T18:15Z', 'Asia/Kathmandu', 'Friday 2026-01-02 00:00 +05:45'],
])('%s in %s is %s', (time, zone, text) => {
  expect(compactLine(at(time, zone), 'en', { full: true })).toBe(`[clock ${text} ${zone}]`)
})

test("the predecessors' lines are exact", () => {
  const line = gap => injectLine(at('2026-09-25T13:34:07Z'), 'zh', gap)
  expect(line({ since: 'message', ms: 492_000 })).toBe('[时钟] 2026-09-25 21:34:07 +08:00 周五 · 距上条消息 8 分 12 秒')
  expect(
    [line({ since: 'reading', ms: 86_405_000 }), line({ since: 'message', ms: -5 }), line(undefined)].map(
      text => text.split(' · ')[1],
    ),
  ).toEqual(['距上次读数 1 天 5 秒', '距上条消息 刚刚', '距上条消息 未知'])
  const received = at('2026-08-17T07:33:51Z')
  expect(stampSentence(received, 'en', 3_600_000)).toBe(
    "Time the user's latest message was received: 2026-08-17T15:33:51+08:00[Asia/Shanghai]. Elapsed since the previous user message: 1h 0s. Interpret relative time references (now, today, yesterday, 现在, 今天, 刚才) against this instant.",
  )
  expect(stampSentence(received, 'zh', 280_000)).toBe(
    '【系统时钟】最新一条用户消息的接收时间：2026-08-17T15:33:51+08:00[Asia/Shanghai]。距上一条用户消息：4 分 40 秒。请以该时刻为基准理解相对时间表述（如「现在、今天、昨天、刚才」）。',
  )
  expect(['en', 'zh'].map(language => dateLine(at('2026-09-08T01:00Z'), language))).toEqual([
    'Current date: 2026-09-08 Asia/Shanghai Tuesday',
    '当前日期：2026-09-08 Asia/Shanghai 周二',
  ])
})
