import * as v from 'valibot'
import { explain, type Language } from '../../../shared/words.ts'
import type { Runtime } from '../runtime.ts'
import { CARE_METHODS } from './care.ts'
import { ENTRY_METHODS } from './entries.ts'
import { JOURNAL_METHODS } from './journal.ts'
import { notes } from './notes.ts'
import { folderOf, type Method } from './request.ts'
import { SETTINGS_METHODS } from './settings.ts'
import { SOURCE_METHODS } from './sources.ts'
import { SYNC_METHODS } from './sync.ts'
import { settingsSignature, watch } from './watch.ts'

const METHODS = {
  ...SETTINGS_METHODS,
  ...JOURNAL_METHODS,
  ...ENTRY_METHODS,
  ...CARE_METHODS,
  ...SYNC_METHODS,
  ...SOURCE_METHODS,
  notes,
  watch,
}

/** Every call that the pages can make, by name. */
export type Methods = typeof METHODS

/** Failures travel inside the value: rc.8's client accepts no error code of ours. */
export interface Answer {
  data?: unknown
  error?: string
  /** With an error, the signature of the settings file under which it arose. */
  settings?: string
}

const ENVELOPE = v.object({
  method: v.picklist(Object.keys(METHODS) as (keyof Methods)[]),
  args: v.optional(v.unknown(), {}),
  language: v.optional(v.picklist(['en', 'zh']), 'en'),
  session: v.optional(v.string()),
  workspace: v.optional(v.string()),
  personal: v.optional(v.boolean()),
})

/** Checks one request of the pages, and runs its method. */
export async function answerBrowser(runtime: Runtime, payload: unknown, aborted: AbortSignal): Promise<Answer> {
  let language: Language = 'en'
  try {
    const { method, args, ...given } = v.parse(ENVELOPE, payload)
    const chosen = runtime.store.resolve().settings.language
    language = chosen === 'auto' ? given.language : chosen
    const cwd = await folderOf(runtime, given)
    const signal = AbortSignal.any([aborted, runtime.stopped])
    const data = await (METHODS[method] as Method<unknown, unknown>)(
      { ...given, runtime, language, browserLanguage: given.language, signal, cwd },
      args,
    )
    // The channel refuses a property that is `undefined`.
    return JSON.parse(JSON.stringify({ data }))
  } catch (error) {
    return { error: explain(error)[language], settings: settingsSignature(runtime) }
  }
}
