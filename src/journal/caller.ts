import type { Settings } from '../settings/schema.ts'
import type { SettingsStore } from '../settings/store.ts'
import { localTime, type LocalTime } from '../shared/time.ts'
import type { Language, Words } from '../shared/words.ts'
import type { JournalCaches } from './cache.ts'

/** Who asks for an operation, from where and when. Every interface builds one per call. */
export interface Caller {
  /** A real path. */
  cwd: string
  /** The settings in force in `cwd`. */
  settings: Settings
  store: SettingsStore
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
  /** The process will not stay to finish work in the background, such as a backup. */
  exitsSoon?: boolean
  session?: string
  /** The call is about the personal journal, not the workspace's. */
  personal?: boolean
  /** Whether the calling model can still see what was said in `session` at `time`. */
  seesTurn?: (session: string, time: number) => boolean
  /** Asks the user in the host's own prompt. Gives nothing where there is nobody to ask. */
  askUser?: (question: Words) => Promise<boolean | undefined>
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
    store,
    home: store.home,
    caches,
    language: store.language(settings),
    zone: () => store.zone(settings, browserZone),
    now,
  }
}

/** The caller's date and time, in their zone. */
export const localNow = ({ now, zone }: Caller): LocalTime => localTime(now, zone())
