// Tells from its commits whether a branch holds a journal.
import type { Repository } from '../../git/repository.ts'
import { dateOfPath } from '../format/names.ts'
import { MARKER_FILE } from '../marker.ts'
import { isAttachment, treeOf } from './trees.ts'

/** What a git host puts into a new repository. */
const BOILERPLATE = /^(?:(?:readme|licen[cs]e|copying)(?:[._-][^/]*)?|\.git\w+|\.npmignore|INDEX\.md)$/i
const ANNALS_SCRIPT = /^(?:build-index|log-parse)\.mjs$/
const OWN_SUBJECT = /^(?:Start the journal$|Save hand edits$|docs: \d{4}-\d\d-\d\d#\d)/

/** `dated-files`: mostly day files, with no marker or commit that shows them to be a journal. */
export type Contents = 'nothing' | 'journal' | 'dated-files' | 'other'

/** What `commit` holds. 0.1.0 wrote no marker and committed any file, so its journals are known by their commits. */
export async function contentsOf(repository: Repository, commit: string): Promise<Contents> {
  const paths = [...(await treeOf(repository, commit)).keys()].filter(path => !BOILERPLATE.test(path))
  if (paths.includes(MARKER_FILE)) return 'journal'
  const subjectsOf = async (...filter: string[]): Promise<string[]> =>
    (await repository.run(['log', '--format=%s', ...filter, commit, '--'])).split('\n')
  if ((await subjectsOf('--max-parents=0')).every(subject => OWN_SUBJECT.test(subject))) return 'journal'
  if (paths.length === 0) return 'nothing'

  const days = paths.filter(dateOfPath)
  const others = paths.filter(path => !dateOfPath(path) && !isAttachment(path) && !ANNALS_SCRIPT.test(path))
  const programs = others.filter(path => !/\.(?:md|markdown|txt|canvas)$/i.test(path))
  const isOurs =
    paths.some(path => ANNALS_SCRIPT.test(path)) || (await subjectsOf()).some(subject => OWN_SUBJECT.test(subject))
  if (isOurs) return programs.length <= days.length ? 'journal' : 'other'
  return programs.length === 0 && days.length > others.length ? 'dated-files' : 'other'
}
