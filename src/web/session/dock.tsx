import type { ReactNode } from 'react'
import { PIN_MODES } from '../../settings/choices.ts'
import { useLive, useSay } from '../hooks.ts'
import { modeName } from '../parts.tsx'

/** The pinned skills, under the composer. */
export function Dock(): ReactNode {
  const say = useSay()
  const { data } = useLive('session', 'session', {})
  const pins = data?.settings['pins.indicator'] ? data.pins : []
  if (pins.length === 0) return null
  const names = (wanted: typeof pins): string => wanted.map(pin => pin.name).join(say(', ', '、'))
  const missing = names(pins.filter(pin => pin.missing))
  const present = PIN_MODES.flatMap(mode => {
    const list = names(pins.filter(pin => !pin.missing && pin.mode === mode))
    return list ? [say(`${list} (${modeName(mode, say)})`, `${list}（${modeName(mode, say)}）`)] : []
  }).join(' · ')
  const [pinnedText, missingText] = [
    present && say(`Pinned: ${present}`, `固定：${present}`),
    missing && say(`Missing: ${missing}`, `缺失：${missing}`),
  ]
  return (
    <div className="db db-dock" title={`${pinnedText}\n${missingText}`.trim()}>
      {pinnedText && <span>{pinnedText}</span>}
      {missingText && <span className="db-warn">{missingText}</span>}
    </div>
  )
}
