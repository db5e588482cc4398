import { realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { canonicalZone, processZone } from '../shared/time.ts'
import { languageOf, UserError, words, type Language, type Words } from '../shared/words.ts'
import { editSetting } from './edit.ts'
import { JsonFile } from './json-file.ts'
import { flatten, isRecord, mergeLayers, objection, readLayer, recordOf, type Layer } from './layers.ts'
import type { SettingKey, Settings } from './schema.ts'

/** `undefined` or `null` takes a setting out of its layer. */
export type Changes = Partial<Record<SettingKey, unknown>>

/** The settings in force in one folder. */
export interface Resolved {
  settings: Settings
  /** What the workspace itself sets. */
  own: Partial<Settings>
  problems: Words[]
}

/** What the running host knows and the CLI needs. */
interface Remembered {
  row?: unknown
  timeZone?: string
  language?: Language
}

/** A folder that is gone, or on another machine, keeps its name. */
export function realFolder(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

const LAST_GOOD = words(' Until then, its last good content is in force.', '在此之前，沿用它上一次有效的内容。')
const DEFAULTS = words(' Until then, the defaults are in force.', '在此之前，使用默认设置。')

let ownLanguage: Language | undefined
let ownZone: string | undefined

/** The settings under one DSH home. Every answer reflects the files as they are now. */
export class SettingsStore {
  /** Daybook's folder in the DSH home. */
  readonly home: string
  #file: JsonFile
  #remembered: JsonFile
  #row: unknown
  #cache = { file: {}, row: undefined as unknown, byWorkspace: new Map<string | undefined, Resolved>() }

  /** Without `row`, the copy that the plugin left is used. */
  constructor(home: string, row?: unknown) {
    this.home = home
    this.#row = row
    this.#file = new JsonFile(join(home, 'settings.json'))
    this.#remembered = new JsonFile(join(home, 'host.json'))
  }

  get dshHome(): string {
    return dirname(this.home)
  }

  get path(): string {
    return this.#file.path
  }

  /** `workspace` is a real path. Without it, the global settings. */
  resolve(workspace?: string): Resolved {
    const file = this.#file.read()
    const row = this.#row ?? this.#remembered.read().row
    if (file !== this.#cache.file || row !== this.#cache.row) this.#cache = { file, row, byWorkspace: new Map() }
    let resolved = this.#cache.byWorkspace.get(workspace)
    if (!resolved) this.#cache.byWorkspace.set(workspace, (resolved = this.#merge(file, row, workspace)))
    const { problem, wasRead } = this.#file
    if (!problem) return resolved
    const meanwhile = wasRead ? LAST_GOOD : DEFAULTS
    return {
      ...resolved,
      problems: [words(problem.en + meanwhile.en, problem.zh + meanwhile.zh), ...resolved.problems],
    }
  }

  /** Whether the user's choices are unknown, because the file has been broken since this program started. */
  get isUnread(): boolean {
    this.#file.read()
    return !this.#file.wasRead
  }

  /** The real paths of the workspaces that the file has settings for. */
  get workspaces(): string[] {
    return Object.keys(recordOf(this.#file.read().workspaces))
  }

  /** Switches `key` in one workspace. One that is switched back to the global value follows that again. */
  switchIn(workspace: string, key: SettingKey, on: boolean): Promise<void> {
    return this.change(workspace, () => ({ [key]: this.resolve().settings[key] === on ? null : on }))
  }

  /** `changes` sees the settings as they are under the lock, so that two writers lose nothing. */
  async change(workspace: string | undefined, changes: Changes | ((current: Resolved) => Changes)): Promise<void> {
    await this.#file.update(file => {
      const given = typeof changes === 'function' ? changes(this.resolve(workspace)) : changes
      for (const [key, value] of Object.entries(given)) {
        const problem = objection(key, value ?? undefined)
        if (problem) throw new UserError(`${problem.en}.`, `${problem.zh}。`)
        editSetting(file, workspace, key, value ?? undefined)
      }
    })
  }

  async remember(facts: Remembered): Promise<void> {
    const known = this.#remembered.read()
    if (Object.entries(facts).every(([key, value]) => isDeepStrictEqual(known[key] ?? {}, value))) return
    // This file is ours alone, and the host tells us its facts again.
    if (this.#remembered.problem) await rm(this.#remembered.path, { force: true })
    await this.#remembered.update(content => Object.assign(content, facts))
  }

  /** The user's choice, else the browser's zone, else the process's. */
  zone(settings: Settings, browserZone?: string): string {
    const sent = [browserZone, this.#remembered.read().timeZone]
    return (
      settings.timeZone ??
      sent.find((zone): zone is string => typeof zone === 'string' && !!canonicalZone(zone)) ??
      (ownZone ??= processZone())
    )
  }

  language(settings: Settings): Language {
    if (settings.language !== 'auto') return settings.language
    const { language } = this.#remembered.read()
    if (typeof language === 'string') return languageOf(language)
    const { LC_ALL, LC_MESSAGES, LANG } = process.env
    return (ownLanguage ??= languageOf(
      LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale,
    ))
  }

  #merge(
    { version: _, global, workspaces, ...stray }: Record<string, unknown>,
    row: unknown,
    workspace?: string,
  ): Resolved {
    const layers: [Layer, Layer, Layer] = [
      readLayer(row, 'cordis.patch.yml (daybook)'),
      // Settings typed at the top of the file can only mean global ones.
      readLayer(
        isRecord(global) || global == null ? { ...flatten(stray), ...flatten(recordOf(global)) } : global,
        this.path,
      ),
      readLayer(workspace && recordOf(workspaces)[workspace], `${this.path} (${workspace})`),
    ]
    return {
      settings: mergeLayers(...layers),
      own: layers[2].values,
      problems: [
        ...layers.flatMap(layer => layer.problems),
        ...(isRecord(workspaces) ? [] : readLayer(workspaces, `${this.path} (workspaces)`).problems),
      ],
    }
  }
}
