// The five plugins that Daybook replaces: how to find each, and what its settings become.
import type { Changes } from '../../../settings/store.ts'
import { recordOf } from '../../../settings/layers.ts'

type Config = Record<string, unknown>

/** What a replaced plugin's configuration becomes in Daybook. */
export interface Carried {
  global: Changes
  /** The clock's switch, by the id of a workspace. */
  clockByWorkspace?: Config
  pins?: { name: unknown; mode: unknown }[]
}

/** A plugin that Daybook replaces. */
export interface Predecessor {
  name: string
  /** Matches its row's id or package name. */
  row: RegExp
  /** Its section of `settings.yaml` or `settings.yaml.imported`. */
  section: string
  carry(config: Config): Carried
}

/** Of several clocks that are on, the first here wins. */
export const PREDECESSORS: Predecessor[] = [
  {
    name: 'dsh-time-inject',
    row: /(?:^|\/)(?:dsh-)?time-inject$/,
    section: 'time-inject',
    carry: ({ enabled = true, timeZone = 'Asia/Shanghai', includeSubagents = true }) => ({
      global: { 'clock.style': 'line', 'clock.enabled': enabled, timeZone, 'clock.subagents': includeSubagents },
    }),
  },
  {
    name: 'dsh-time-stamp',
    row: /(?:^|\/)(?:dsh-)?time-stamp$/,
    section: 'time-stamp',
    carry: ({ defaultEnabled = true, projects }) => ({
      global: { 'clock.style': 'stamp', 'clock.enabled': defaultEnabled },
      clockByWorkspace: recordOf(projects),
    }),
  },
  {
    name: 'dsh-date-wrapper',
    row: /(?:^|\/)(?:dsh-)?date-wrapper$/,
    section: 'date-wrapper',
    carry: ({ timeZone }) => ({ global: { 'clock.style': 'date', 'clock.enabled': true, timeZone } }),
  },
  {
    name: 'dsh-skill-injector',
    row: /(?:^|\/)(?:dsh-)?skill-injector(?:-plugin)?$/,
    section: 'skill-injector',
    carry: ({ mode = 'each-prompt', selected = [], showDock = true }) => ({
      global: { 'pins.indicator': showDock },
      pins: [selected].flat().map(name => ({ name, mode })),
    }),
  },
  {
    name: 'dsh-annals',
    row: /(?:^|\/)(?:dsh-)?(?:annals|worklog)$/,
    section: 'annals',
    carry: ({
      enabled = true,
      skill = true,
      section = true,
      reminder = true,
      initTool = true,
      queryTool = true,
      linksTool = true,
      skipSubagents = true,
      probe,
    }) => ({
      global: {
        'journal.enabled': enabled,
        'journal.skill': skill,
        'journal.rules': section,
        'journal.reminder': typeof reminder === 'boolean' ? (reminder ? 'smart' : 'off') : reminder,
        'journal.tools.init': initTool,
        'journal.tools.query': queryTool,
        'journal.tools.links': linksTool,
        'journal.subagents': typeof skipSubagents === 'boolean' ? !skipSubagents : skipSubagents,
        'journal.probe': probe,
      },
    }),
  },
]
