// What the settings page, the header and the composer's item ask for.
import { basename } from 'node:path'
import * as v from 'valibot'
import { placeFor } from '../../../journal/open.ts'
import { commitFailure } from '../../../journal/files/commits.ts'
import { journalAt } from '../../../journal/journal.ts'
import type { JournalStatus } from '../../../journal/types.ts'
import { inheritPin, pinSkill, unpinSkill } from '../../../pins/choose.ts'
import { migrate, showMigration } from '../profile/migrate.ts'
import { PIN_MODES } from '../../../settings/choices.ts'
import { realFolder } from '../../../settings/store.ts'
import { explain } from '../../../shared/words.ts'
import { listSkills } from '../skills.ts'
import { mountedPredecessors, pinStatuses, problemsIn, skillCost } from '../status.ts'
import { callerOf, method, openSessionOf, workspacesOf, type BrowserRequest } from './request.ts'

export interface Standing {
  standing?: JournalStatus['standing']
  dir?: string
  problems: string[]
}

/** Reads no day file, so it is cheap enough to ask again and again. */
export function standingOf(request: BrowserRequest): Standing {
  try {
    const caller = callerOf(request)
    const place = placeFor(caller)
    const problems = [place.problem, commitFailure(journalAt(place, caller.caches))].flatMap(
      problem => problem?.[request.language] ?? [],
    )
    return { standing: place.consent, dir: place.dir, problems }
  } catch (error) {
    return { problems: [explain(error)[request.language]] }
  }
}

export const workspaceStandings = (request: BrowserRequest): (Standing & { id: string; title: string })[] =>
  workspacesOf(request.runtime).map(({ id, path, title }) => {
    const cwd = realFolder(path)
    const global = request.runtime.store.resolve().problems.map(problem => problem.en)
    const own = request.runtime.store.resolve(cwd).problems.filter(problem => !global.includes(problem.en))
    const standing = standingOf({ ...request, cwd, session: undefined })
    return {
      id,
      title: title || basename(path),
      ...standing,
      problems: [...standing.problems, ...own.map(problem => problem[request.language])],
    }
  })

export const SETTINGS_METHODS = {
  settings: method({}, request => {
    const { runtime, cwd, language } = request
    const { settings, own } = runtime.store.resolve(cwd)
    return {
      settings,
      own,
      zone: runtime.store.zone(settings),
      language: runtime.store.language(settings),
      workspaces: workspaceStandings(request),
      problems: problemsIn(runtime).map(problem => problem[language]),
      predecessors: mountedPredecessors(runtime),
    }
  }),

  change: method(
    { key: v.string(), value: v.nullable(v.union([v.string(), v.number(), v.boolean()])) },
    ({ runtime, cwd }, { key, value }) => runtime.store.change(cwd, { [key]: value }),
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

  pin: method(
    { name: v.string(), mode: v.picklist([...PIN_MODES, 'off', 'inherit']) },
    ({ runtime: { store }, cwd }, { name, mode }) => {
      if (mode === 'inherit') return cwd ? inheritPin(store, cwd, name) : undefined
      return mode === 'off' ? unpinSkill(store, cwd, name) : pinSkill(store, cwd, { name, mode })
    },
  ),

  session: method({}, async request => {
    const { runtime, cwd, language } = request
    const open = openSessionOf(request)
    const { settings } = runtime.store.resolve(cwd)
    const shown = settings.enabled && settings['pins.enabled']
    const journal = standingOf(request)
    return {
      settings,
      ...journal,
      reply: open?.unseenReply(),
      problems: [...problemsIn(runtime, cwd).map(problem => problem[language]), ...journal.problems],
      pins: await pinStatuses(runtime, shown ? settings['pins.skills'] : [], { cwd, agent: open?.agent }),
    }
  }),

  migrate: method({ apply: v.boolean() }, async ({ runtime, language }, { apply }) =>
    showMigration(await migrate(runtime.store, runtime.profile, { apply, now: Date.now(), language }), language),
  ),
}
