// The ways in which a repository's address can be written.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { realFolder } from '../settings/store.ts'
import { UserError } from '../shared/words.ts'
import type { Setting } from './repository.ts'

const NETWORK =
  /^(?:(?:https?|ssh|git|git\+ssh|ssh\+git):\/\/[^-\s]|(?:[\w.][\w.@-]+|(?:[\w.-]+@)?\[[^\]]+\]):(?!:|\/\/))/i
const URL_FORM = /^[\w+]+:\/\/(?:[^/]*@)?(\[[^\]]*\]|[^/:]*)(?::\d*)?(.*)$/
const SCP_FORM = /^(?:[^/:]*@)?(\[[^\]]*\]|[^:]*):(.*)$/

/** `text` without the user name and password of any web address in it. */
export const withoutCredentials = (text: string): string => text.replace(/(https?:\/\/)[^\s/]+@/gi, '$1')

/** `path` made absolute from `base`, with `~` as the home folder. */
export const folderAt = (path: string, base: string): string => resolve(base, path.replace(/^~(?=$|[/\\])/, homedir))

/** A URL, `host:path` or an absolute folder. Git's other forms name a program to run, and are refused. */
export function plainUrl(given: string, base: string): string {
  const url = given.trim()
  const isUrl = NETWORK.test(url) || url.startsWith('file://')
  if (!url || /^-|^[\w+.-]*::|\p{Cc}/u.test(url) || (/^[\w+.-]{2,}:\/\//.test(url) && !isUrl)) {
    const shown = JSON.stringify(withoutCredentials(url).slice(0, 200))
    throw new UserError(`${shown} is not a plain git URL or folder.`, `${shown} 不是普通的 git 地址或文件夹。`)
  }
  return isUrl || isAbsolute(url) ? url : folderAt(url, base)
}

/** The folder on this machine that `url` names, if it names one. A relative path starts from `base`. */
export function folderOf(url: string, base = ''): string | undefined {
  if (NETWORK.test(url)) return undefined
  const path = /^file:\/\/(?![a-z]:)[^/]*(?:\/(?=[a-z]:))?(.*)|^file:\/\/(.*)/i.exec(url)
  return folderAt(path ? unescape(path[1] ?? path[2]!) : url, base)
}

/** The git folder that git finds when it is given `folder` as a remote. */
export function gitDirAt(folder: string): string {
  const tried = [join(folder, '.git'), folder, join(`${folder}.git`, '.git'), `${folder}.git`]
  const isGitDir = (path: string): boolean => existsSync(path === folder ? join(path, 'HEAD') : path)
  return realFolder(tried.find(isGitDir) ?? folder)
}

/** Equal for all spellings of one repository. `host` is empty for a folder. */
export interface Address {
  host: string
  path: string
}

/** Leaves out what does not tell repositories apart: protocol, user, port, case, `.git` and links. */
export function addressOf(url: string, base = ''): Address {
  const folder = folderOf(url, base)
  if (folder) return { host: '', path: gitDirAt(folder) }
  const [, host = '', path = ''] = URL_FORM.exec(url.toLowerCase()) ?? SCP_FORM.exec(url.toLowerCase()) ?? []
  const parts = new URL(`x://host/${path}`).pathname.split('/').map(part => unescape(part).toLowerCase())
  // Azure DevOps and Bitbucket Server put these into only one of a repository's two addresses.
  const named = parts.filter(part => !/^(?:|~|\.git|_git|v3|scm)$/.test(part))
  return { host: host.replace(/^(?:www|ssh|altssh)\.|\.$/g, ''), path: named.join('/').replace(/\.git$/, '') }
}

/** Whether two addresses name one repository. */
export const isSameAddress = (a: Address, b: Address): boolean => a.host === b.host && a.path === b.path

/** `url`, and what the `insteadOf` and `pushInsteadOf` among `settings` make of it. */
export function spellingsOf(url: string, settings: Setting[]): string[] {
  const rewritten = settings.flatMap(([key, prefix]) => {
    const replacement = /^url\.(.*)\.(?:push)?insteadof$/s.exec(key)?.[1]
    return replacement !== undefined && url.startsWith(prefix) ? [replacement + url.slice(prefix.length)] : []
  })
  return [url, ...rewritten]
}
