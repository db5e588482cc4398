import type { Settings } from '../settings/schema.ts'
import type { SettingsStore } from '../settings/store.ts'
import { localTime, type LocalTime } from '../shared/time.ts'
import type { Language } from '../shared/words.ts'
import type { JournalCaches } from './cache.ts'

/** Who asks for an operation, from where and when. Every interface builds one per call. */
export interface Caller {
  /** A real path. */
  cwd: string
  settings: Settings
  /** Daybook's folder in the DSH home. */
  home: string
  caches: JournalCaches
  language: Language
  /** Asked for only when needed, since loading the zone tables takes longer than a search. */
  zone(): string
  now: number
  /** `cwd` is on another machine. */
  remote?: boolean
  readOnly?: boolean
  session?: string
  /** Told how far a long index build has come, from 0 to 1. */
  onProgress?: (done: number) => void
}

/** The caller who works in `cwd`, with the settings in force there. */
export function callerIn(
  store: SettingsStore,
  caches: JournalCaches,
  cwd: string,
  now: number,
  browserZone?: string,
): Caller {
  const { settings } = store.resolve(cwd)
  return {
    cwd,
    settings,
    home: store.home,
    caches,
    language: store.language(settings),
    zone: () => store.zone(settings, browserZone),
    now,
  }
}

export const localNow = ({ now, zone }: Caller): LocalTime => localTime(now, zone())
