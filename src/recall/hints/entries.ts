// The entries that bear on a message, an error or a file.
import { posix } from 'node:path'
import { citersOf } from '../../journal/links/incoming.ts'
import type { WorkspaceFiles } from '../../journal/links/workspace-files.ts'
import type { Entry } from '../../journal/types.ts'
import { describesError } from '../../search/confidence.ts'
import { readQuestion } from '../../search/question.ts'
import { type Match, type Search } from '../../search/search.ts'
import { clip, oneLine } from '../../shared/text.ts'
import { searchEntries, type Found } from '../entries/search.ts'
import type { Scope } from '../scopes.ts'
import { bearsOn } from './gate.ts'

/** In one note. */
export const MOST_HINTS = 3

/** An entry that may be hinted, by its id within its scope. */
export interface Candidate {
  scope: Scope
  id: string
  /** Where a search has read it already. */
  entry?: Entry
  remark?: string
}

/** The search for `text` that a step can wait for. */
export const quickSearch = (text: string): Search => ({
  questions: [readQuestion(text)],
  limit: MOST_HINTS,
  skipCommon: true,
})

const candidates = (scopes: Scope[], matches: Match<Found>[], remark?: string): Candidate[] =>
  matches.map(({ item }) => ({ scope: scopes[item.scope]!, id: item.entry.id, entry: item.entry, remark }))

/** Those about what the user said. */
export async function entriesAbout(scopes: Scope[], said: string): Promise<Candidate[]> {
  const { matches } = await searchEntries(scopes, quickSearch(said))
  const [best] = matches
  if (!best || !bearsOn(said, best)) return []
  // Where the best is not weak, a weak one is far behind it.
  return candidates(
    scopes,
    matches.filter(match => (best.weak || !match.weak) && bearsOn(said, match)),
  )
}

/** Such as `EADDRINUSE`, `ERR_REQUIRE_ESM` and `ORA-00942`, but not the codes of everyday slips. */
const ERROR_CODE =
  /\b(?!ERROR\b|EXCEPTION|EXPECTED|ENOENT|ERR_ASSERTION|TS\d)(?:E[A-Z]{4,}|(?:ERR|E[A-Z]+)_[A-Z_]+|[A-Z]{1,4}-?\d{4,5})\b/
/** A code that more entries hold does not say which of them is meant. */
const MOST_WITH_CODE = 2

/** Those that describe the error in this line: by its words, or in any language by its code. */
export async function entriesDescribing(scopes: Scope[], error: string): Promise<Candidate[]> {
  const { matches } = await searchEntries(scopes, quickSearch(error))
  const code = ERROR_CODE.exec(error)?.[0]
  const withCode = code
    ? (await searchEntries(scopes, quickSearch(code))).matches.filter(({ item: { entry } }) =>
        `${entry.title}\n${entry.body}`.includes(code),
      )
    : []
  const described = matches.filter(match => match.support.some(describesError))
  return candidates(scopes, [...described, ...(withCode.length <= MOST_WITH_CODE ? withCode : [])], 'on this error')
}

/** The remark for what cites `name`. */
export const cites = (name: string): string => `cites ${clip(oneLine(name), 40)}`

/** Those that cite the workspace's file at `path`, or its folder. */
export async function entriesCiting(scope: Scope, path: string, workspace: WorkspaceFiles): Promise<Candidate[]> {
  return (await citersOf(scope.snapshot, { path }, workspace, false)).map(({ id, via, reference }) => ({
    scope,
    id,
    remark: cites(
      via === 'folder' && 'path' in reference ? posix.join(workspace.pathOf(reference), '/') : posix.basename(path),
    ),
  }))
}
