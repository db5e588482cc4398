// What the settings page, the header and the composer's item ask for.
import { basename } from 'node:path'
import * as v from 'valibot'
import { placeFor } from '../../../journal/open.ts'
import { commitFailure } from '../../../journal/files/commits.ts'
import { journalAt } from '../../../journal/journal.ts'
import type { JournalStatus } from '../../../journal/types.ts'
import { inheritPin, pinSkill, unpinSkill } from '../../../pins/choose.ts'
import { sweepStores } from '../../../recall/sessions/store.ts'
import { migrate, showMigration } from '../profile/migrate.ts'
import { PIN_MODES } from '../../../settings/choices.ts'
import { expectedInstead } from '../../../settings/layers.ts'
import { SCHEMA, type SettingKey } from '../../../settings/schema.ts'
import { realFolder } from '../../../settings/store.ts'
import { clip } from '../../../shared/text.ts'
import { explain, UserError } from '../../../shared/words.ts'
import { optionalService } from '../releases.ts'
import { listSkills } from '../skills.ts'
import { mountedPredecessors, pinStatuses, problemsIn, skillCost } from '../status.ts'
import {
  callerOf,
  changing,
  homeCallerOf,
  method,
  openSessionOf,
  workspacesOf,
  type BrowserRequest,
} from './request.ts'
import { lastSync } from './sync.ts'

/** Where a journal is, whether it is in use, and what is wrong with it. */
export interface JournalState {
  consent?: JournalStatus['consent']
  dir?: string
  problems: string[]
}

/** Reads no day file, so it is cheap enough to ask again and again. */
export function journalStateOf(request: BrowserRequest): JournalState {
  try {
    const caller = callerOf(request)
    const place = placeFor(caller)
    const problems = [place.problem, commitFailure(journalAt(place, caller.caches))].flatMap(
      problem => problem?.[request.language] ?? [],
    )
    return { consent: place.consent, dir: place.dir, problems }
  } catch (error) {
    return { problems: [explain(error)[request.language]] }
  }
}

/** Each registered workspace with its journal. Those of one name are told apart by their paths. */
export function workspaceStates(request: BrowserRequest): (JournalState & { id: string; title: string })[] {
  const { store } = request.runtime
  const workspaces = workspacesOf(request.runtime).map(({ id, path, title }) => ({
    id,
    path,
    title: title || basename(path),
  }))
  const global = store.resolve().problems.map(problem => problem.en)
  return workspaces.map(({ id, path, title }) => {
    const cwd = realFolder(path)
    const own = store.resolve(cwd).problems.filter(problem => !global.includes(problem.en))
    const state = journalStateOf({ ...request, cwd, session: undefined })
    return {
      id,
      title: workspaces.some(other => other.id !== id && other.title === title) ? `${title} (${path})` : title,
      ...state,
      problems: [...state.problems, ...own.map(problem => problem[request.language])],
    }
  })
}

/** A change answers with this, and the settings say when they were read, so that a page knows which is newer. */
const instant = (): number => performance.timeOrigin + performance.now()

/** The pages' calls for reading and changing settings. */
export const SETTINGS_METHODS = {
  settings: method({}, request => {
    const { runtime, cwd, language, browserLanguage } = request
    const { store, ctx } = runtime
    const { settings, own } = store.resolve(cwd)
    return {
      readAt: instant(),
      settings,
      own,
      /** What a workspace gets where it sets nothing. */
      inherited: cwd ? store.resolve().settings : undefined,
      /** What each workspace sets for itself, which a global change leaves as it is. */
      exceptions: cwd ? [] : store.workspaces.map(path => ({ path, own: store.resolve(path).own })),
      language: settings.language === 'auto' ? browserLanguage : settings.language,
      // The presets of the releases that lease their scopes come with a clock.
      hostHasClock: !!optionalService<{ acquireScope?: unknown }>(ctx, 'agentPresets')?.acquireScope,
      workspaces: workspaceStates(request),
      problems: problemsIn(runtime).map(problem => problem[language]),
      predecessors: mountedPredecessors(runtime),
    }
  }),

  change: changing(
    {
      key: v.picklist(Object.keys(SCHEMA.entries) as SettingKey[]),
      value: v.nullable(v.union([v.string(), v.number(), v.boolean()])),
    },
    async (request, { key, value }) => {
      const {
        runtime: { store },
        cwd,
      } = request
      const [expected, shown] = [expectedInstead(key, value ?? undefined), clip(String(value), 80)]
      if (expected)
        throw new UserError(`"${shown}" was not saved: use ${expected.en}.`, `“${shown}”未保存，应为${expected.zh}。`)
      await (cwd && typeof value === 'boolean' ? store.switchIn(cwd, key, value) : store.change(cwd, { [key]: value }))
      // What was kept of sessions that are no longer searched goes at once.
      if (['enabled', 'journal.enabled', 'journal.sessions'].includes(key)) await sweepStores(homeCallerOf(request))
      return instant()
    },
  ),

  /** Without a workspace, every skill that any workspace has. */
  skills: method({}, async ({ runtime, cwd }) => {
    const found = new Map<string, { description: string; cwd?: string }>()
    for (const folder of cwd ? [cwd] : [undefined, ...workspacesOf(runtime).map(({ path }) => path)]) {
      for (const { name, description } of await listSkills(runtime.ctx, folder))
        if (!found.has(name)) found.set(name, { description, cwd: folder })
    }
    for (const { name } of runtime.store.resolve(cwd).settings['pins.skills'])
      if (!found.has(name)) found.set(name, { description: '', cwd })
    return Promise.all(
      [...found].map(async ([name, { description, ...view }]) => ({
        name,
        description,
        ...(await skillCost(runtime, name, view)),
      })),
    )
  }),

  pin: changing(
    { name: v.string(), mode: v.picklist([...PIN_MODES, 'off', 'inherit']) },
    async ({ runtime: { store }, cwd }, { name, mode }) => {
      if (mode === 'off') await unpinSkill(store, cwd, name)
      else if (mode !== 'inherit') await pinSkill(store, cwd, { name, mode })
      else if (cwd) await inheritPin(store, cwd, name)
      return instant()
    },
  ),

  session: method({}, async request => {
    const { runtime, cwd, language } = request
    const open = openSessionOf(request)
    const { settings, own } = runtime.store.resolve(cwd)
    const shown = settings.enabled && settings['pins.enabled']
    const journal = journalStateOf(request)
    return {
      settings,
      own,
      ...journal,
      syncs: [false, true].flatMap(personal => lastSync({ ...request, personal }) ?? []),
      reply: open?.unseenReply(),
      problems: [...problemsIn(runtime, cwd).map(problem => problem[language]), ...journal.problems],
      pins: await pinStatuses(runtime, shown ? settings['pins.skills'] : [], { cwd, agent: open?.agent }),
    }
  }),

  migrate: changing({ apply: v.boolean() }, async ({ runtime, language }, { apply }) =>
    showMigration(await migrate(runtime.store, runtime.profile, { apply, now: Date.now(), language }), language),
  ),
}
