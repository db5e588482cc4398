// Finds the journal that serves a folder, or where a new one would go.
import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { kindAt } from '../../shared/files.ts'
import type { Format } from '../../settings/choices.ts'
import type { Words } from '../../shared/words.ts'
import type { Caller } from '../caller.ts'
import { dateOfFile } from '../format/names.ts'
import type { JournalStatus } from '../types.ts'
import { ancestors, checkoutOf, isHome } from './project.ts'
import { ANNALS_FOLDER, hasAnnalsChecker, isDaybookFolder, readState, type State } from './state.ts'

/** Where a journal is or would be, and how it is set up. */
export interface Place {
  /** Whether this workspace is to have a journal. */
  consent: JournalStatus['consent']
  /** The journal's parent. */
  root: string
  folder: string
  dir: string
  format: Format
  state: State
  /** The folder that cited paths start from. In a linked worktree it is not `root`. */
  sources: string
  /** Daybook's home, which holds the journal's backup. */
  home: string
  personal?: true
  problem?: Words
}

type Asker = Pick<Caller, 'cwd' | 'home' | 'settings' | 'language'>

/** What `dir` holds. A folder of application logs or of source code can have a journal's name. */
function contentsOf(dir: string): 'nothing' | 'entries' | 'other' {
  const kind = kindAt(dir)
  if (kind !== 'folder') return kind ? 'other' : 'nothing'
  const names = readdirSync(dir).filter(name => !name.startsWith('.') && name !== 'INDEX.md')
  const days = names.filter(name => dateOfFile(name)).length
  const others = names.filter(name => /\.(?!md$|mjs$)[a-z\d]+$/i.test(name)).length
  return names.length === 0 ? 'nothing' : days > 0 && days >= others ? 'entries' : 'other'
}

function chooseFolder(root: string, { settings, language }: Asker): string {
  if (hasAnnalsChecker(root, ANNALS_FOLDER)) return ANNALS_FOLDER
  const wanted = settings['journal.folder'] ?? (language === 'zh' ? ANNALS_FOLDER : 'daybook')
  const names = [wanted, 'daybook', ANNALS_FOLDER, 'daybook-journal']
  const contents = names.map(name => contentsOf(join(root, name)))
  const chosen = settings['journal.folder'] && contents[0] !== 'other' ? 0 : contents.indexOf('entries')
  return (
    names[chosen] ??
    names.find((name, at) => contents[at] === 'nothing' && (at === 0 || name !== ANNALS_FOLDER)) ??
    'daybook-journal'
  )
}

function placeAt(root: string, state: State, asker: Asker, sources = root): Place {
  const { settings } = asker
  const folder = state.folder ?? chooseFolder(root, asker)
  const consent =
    state.decision ??
    ({ ask: 'undecided', on: 'automatic', off: 'declined' } as const)[settings['journal.newWorkspaces']]
  // dsh-annals' checker rejects the plain layout, so no setting applies it there.
  const format = hasAnnalsChecker(root, folder) ? 'annals' : (settings['journal.format'] ?? state.format ?? 'plain')
  return {
    consent,
    root,
    folder,
    dir: join(root, folder),
    format,
    state,
    sources,
    home: asker.home,
    problem: state.problem,
  }
}

/** The journal that the asker's folder lies inside. It is a repository of its own, so the usual search would stop at it. */
function enclosingJournal(asker: Asker): Place | undefined {
  for (const dir of ancestors(asker.cwd)) {
    const root = dirname(dir)
    if (!existsSync(join(root, '.dsh')) && basename(dir) !== ANNALS_FOLDER && !isDaybookFolder(dir)) continue
    const state = readState(root)
    const place = state.decision && placeAt(root, state, asker)
    if (place && place.dir === dir) return locate({ ...asker, cwd: root })
  }
  return undefined
}

/** The journal that serves the asker's folder, or the place of a new one. */
export function locate(asker: Asker): Place {
  const inside = enclosingJournal(asker)
  if (inside) return inside
  const found = checkoutOf(asker.cwd)
  // A repository of dotfiles must not make every project under the home share one journal.
  const checkout = found && !isHome(found.main ?? found.root) ? found : undefined
  const top = checkout?.root ?? asker.cwd
  const rootFor = (dir: string): string => (checkout?.main ? join(checkout.main, relative(top, dir)) : dir)

  let problem: Words | undefined
  for (const dir of ancestors(asker.cwd)) {
    // A worktree of a bare clone may have a journal of its own, which the project tracks or which is older than the shared one.
    const root = checkout?.bare && readState(dir).decision === 'enabled' ? dir : rootFor(dir)
    const state = readState(root)
    problem ??= state.problem
    if (state.decision || dir === top) return { ...placeAt(root, state, asker, dir), problem }
  }
  throw new Error(`${asker.cwd} is not under ${top}`)
}
