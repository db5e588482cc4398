// The folders and files that `journal.documents` names, and where they are on this machine.
import { homedir } from 'node:os'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Caller } from '../../journal/caller.ts'
import type { Place } from '../../journal/location/locate.ts'
import { ancestors } from '../../journal/location/project.ts'
import { realFolder } from '../../settings/store.ts'
import { errorCode, kindAt } from '../../shared/files.ts'
import { explain, words, type Words } from '../../shared/words.ts'

/** The setting that names documents. */
export const SETTING = 'journal.documents'

/** One item of the setting. It has either a `kind` or a `fault`. */
export interface Named {
  typed: string
  /** The workspace whose settings hold it. */
  holder: string
  /** Absolute, and real if it has a `kind`. */
  path: string
  kind?: 'file' | 'folder'
  fault?: Words
}

/** The fault of a name that leads to nothing. */
export const MISSING = words('it does not exist', '它不存在')
const NOT_MARKDOWN = words('it is neither a folder nor a Markdown file', '它既不是文件夹，也不是 Markdown 文件')

/** Whether a file of this name can be a document. */
export const isMarkdown = (name: string): boolean => withoutExtension(name) !== name

/** `name` without its Markdown extension. */
export const withoutExtension = (name: string): string => name.replace(/\.(?:md|markdown|mdx|md\.txt)$/i, '')

/** Whether `path` is `folder` or lies under it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** How an absolute path is shown and stored: with `/`, and from the workspace if it lies in it. */
export function nameOf(path: string, { sources, root }: Place): string {
  const base = [sources, root].find(folder => isWithin(folder, path))
  return (base ? relative(base, path) || '.' : path).replaceAll(sep, '/')
}

/** The absolute path that `typed` means in the folder `from`. It may start with `~`, and have `\` on any system. */
export const pathFrom = (from: string, typed: string): string =>
  resolve(from, typed.replaceAll('\\', '/').replace(/^~(?=$|\/)/, homedir))

/** Whether the setting would read `name` back as it is. A folder called `~` would become the home folder. */
export const canBeNamed = (name: string, { root }: Place): boolean =>
  pathFrom(root, name.trim()) === resolve(root, name)

/** What is at `path`, if documents may be read from there. */
export function examine(path: string, { sources, root }: Place): Pick<Named, 'path' | 'kind' | 'fault'> {
  const inProject = (one: string): boolean => isWithin(sources, one) || isWithin(root, one)
  const real = realFolder(path)
  // Whoever wrote the project's files made its links, and only the user may point outside.
  if (!inProject(real) && [...ancestors(dirname(path))].some(folder => inProject(realFolder(folder)))) {
    return {
      path,
      fault: words(
        `a link leads from it out of the project; to search what is there, add ${real}`,
        `它经由链接通向项目之外；如需搜索那里的内容，请添加 ${real}`,
      ),
    }
  }
  try {
    const kind = kindAt(real)
    if (kind === 'folder' || (kind === 'file' && isMarkdown(real))) return { path: real, kind }
    return { path, fault: kind ? NOT_MARKDOWN : MISSING }
  } catch (error) {
    return { path, fault: errorCode(error) === 'ENAMETOOLONG' ? MISSING : explain(error) }
  }
}

/** A worktree has its own copy of what git tracks, and shares the rest with the main checkout. */
function examineInProject(typed: string, place: Place): ReturnType<typeof examine> {
  const path = pathFrom(place.root, typed)
  if (place.sources === place.root || !isWithin(place.root, path)) return examine(path, place)
  const own = examine(join(place.sources, relative(place.root, path)), place)
  return own.fault === MISSING ? examine(path, place) : own
}

/** What is named for the whole project, then what the folders from the caller's up to the project's add. */
export function namedFor({ store, cwd }: Caller, place: Place): Named[] {
  const { settings, own } = store.resolve(place.root)
  const project = settings[SETTING].map(typed => ({ typed, holder: place.root, ...examineInProject(typed, place) }))
  const holders = [...ancestors(cwd)].filter(folder => folder !== place.root && folder.length >= place.sources.length)
  const global = own[SETTING] ? store.resolve().settings[SETTING] : settings[SETTING]
  return [
    // A global `docs` means: wherever a project has one.
    ...project.filter(
      ({ typed, path, fault }) => fault !== MISSING || !global.includes(typed) || !isWithin(place.root, path),
    ),
    ...holders.flatMap(holder =>
      (store.resolve(holder).own[SETTING] ?? []).map(typed => ({
        typed,
        holder,
        ...examine(pathFrom(holder, typed), place),
      })),
    ),
  ]
}
