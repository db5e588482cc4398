import type { ReactNode } from 'react'
import { PIN_MODES } from '../../settings/choices.ts'
import { useLive, useSay } from '../hooks.ts'
import { modeName } from '../parts.tsx'

const MOST_NAMED = 2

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
  const whole = [
    present && say(`Pinned: ${present}`, `固定：${present}`),
    missing && say(`Missing: ${missing}`, `缺失：${missing}`),
  ]
  // The row is shared with the host, and a missing skill's name matters most.
  const amount = pins.filter(pin => !pin.missing).length
  const pinned = pins.length > MOST_NAMED && amount > 0 ? say(`${amount} pinned`, `固定 ${amount} 个`) : whole[0]
  return (
    <div className="db db-dock" title={whole.join('\n').trim()}>
      {pinned && <span>{pinned}</span>}
      {missing && <span className="db-warn">{whole[1]}</span>}
    </div>
  )
}
