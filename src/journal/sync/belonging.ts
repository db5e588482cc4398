// Decides, before anything changes, whether what a remote holds belongs with this journal.
import type { Refs } from '../../git/remote.ts'
import type { Repository } from '../../git/repository.ts'
import { count, UserError, words, type Words } from '../../shared/words.ts'
import type { Journal } from '../journal.ts'
import { PERSONAL } from '../location/personal.ts'
import { projectIdsOf } from '../location/project-id.ts'
import { joinMarkers, readMarker, sharesId, type Marker } from '../marker.ts'
import { compareEntries } from './changes.ts'
import { contentsOf, type Contents } from './contents.ts'
import { ownRemoteError, projectHasAny } from './own-remotes.ts'
import type { Target } from './target.ts'
import { trackedTip } from './tracking.ts'
import { entriesIn, markerAt, treeOf } from './trees.ts'

/** A journal and a remote that are about to be synced. */
export interface Meeting {
  journal: Journal
  /** The journal's repository, if it has one yet. */
  local: Repository | undefined
  /** Holds the remote's commits. */
  fetched: Repository
  refs: Refs
  target: Target
}

const OTHER_PROJECT = words("holds another project's journal", '里是另一个项目的日志')
const UNKNOWN_PROJECT = words('holds a journal that may be of another project', '里的日志可能属于另一个项目')
const UNKNOWN_NOTES = words('holds notes that Daybook did not write', '里的笔记不是 Daybook 写的')
const UNRELATED = words('shares no history with the remote used so far', '与此前使用的远程仓库没有共同历史')

/** Refuses the project's commits and all that is no journal. Gives what each other branch or tag holds. */
async function requireJournals({ journal, fetched, refs, target }: Meeting, commits: string[]): Promise<Contents[]> {
  // A shallow clone of the project lacks the first commit, so all are compared.
  const history = await fetched.run(['rev-list', '--stdin'], { input: commits.join('\n') })
  if (await projectHasAny(journal.place, history.split('\n').filter(Boolean))) throw ownRemoteError(target.shown)
  const contents: Contents[] = []
  for (const commit of commits) {
    contents.push(await contentsOf(fetched, commit))
    if (contents.at(-1) !== 'other') continue
    const where = commit === refs.tip?.commit ? words('', '') : words(' on another branch', '的其他分支')
    throw new UserError(
      `${target.shown} holds something other than a journal${where.en}, so nothing was synced. Use an empty repository.`,
      `${target.shown} ${where.zh}里不是日志，未同步任何内容。请使用空仓库。`,
    )
  }
  return contents
}

/** How many entries would go each way. */
async function preview({ journal, fetched, refs }: Meeting): Promise<{ send: number; receive: number }> {
  const listing = await journal.cache.list()
  const ours = listing.days.flatMap(({ date }) => journal.cache.entriesOn(date, listing))
  const theirs = await entriesIn(fetched, await treeOf(fetched, refs.tip?.commit))
  // Journals that never met hold no edits of each other's entries.
  const [there, back] = [compareEntries(theirs, ours), compareEntries(ours, theirs)]
  return { send: there.added + there.edited, receive: back.added + back.edited }
}

/** Why the user must be asked before this journal joins one with which it shares neither commits nor an id. */
async function doubtAbout(
  meeting: Meeting,
  contents: Contents[],
  ours: Marker,
  theirs: Marker,
): Promise<Words | undefined> {
  const { journal, local, target } = meeting
  const projects = [
    ...(journal.place.personal ? [PERSONAL] : ours.projects),
    ...(await projectIdsOf(journal.place.sources)),
  ]
  const isSameProject = sharesId(projects, theirs.projects) || (await projectHasAny(journal.place, theirs.projects))
  if (!isSameProject && projects.length > 0 && theirs.projects.length > 0) return OTHER_PROJECT

  const isEmpty = contents.every(held => held === 'nothing')
  if (local && (await trackedTip(local)) && !(target.isSaved && isEmpty)) return UNRELATED
  if (isEmpty || isSameProject) return undefined
  if (contents.includes('dated-files')) return UNKNOWN_NOTES
  // A journal with nothing to send is a new machine's.
  return (await preview(meeting)).send > 0 ? UNKNOWN_PROJECT : undefined
}

/** The personal journal reaches every project, and a project's may be a team's, so no `merge` joins the two. */
function requireSameKind({ journal, target }: Meeting, theirs: Marker): void {
  if (theirs.ids.length === 0 || theirs.projects.includes(PERSONAL) === !!journal.place.personal) return
  const held = journal.place.personal
    ? words("a project's journal", '项目的日志')
    : words('a personal journal', '个人日志')
  throw new UserError(
    `${target.shown} holds ${held.en}, so nothing was synced. The personal journal needs a remote of its own.`,
    `${target.shown} 里是${held.zh}，未同步任何内容。个人日志需要专用的远程仓库。`,
  )
}

/** Throws unless the remote is empty or holds this project's journal. `merge` lets any other journal pass. */
export async function requireBelonging(meeting: Meeting, merge: boolean): Promise<void> {
  const { journal, local, fetched, refs, target } = meeting
  const [head, known] = local?.format === refs.format ? [await local.resolve('HEAD'), await trackedTip(local)] : []
  const strangers: string[] = []
  for (const commit of refs.commits) if (!head || !(await fetched.mergeBase(head, commit))) strangers.push(commit)
  // Shared history proves less for another remote: a project's repository may once have been synced with.
  const contents = await requireJournals(meeting, target.isSaved && known ? strangers : refs.commits)
  const theirs = joinMarkers(...(await Promise.all(strangers.map(commit => markerAt(fetched, commit)))))
  requireSameKind(meeting, theirs)
  if (merge || (refs.tip && !strangers.includes(refs.tip.commit))) return
  // It was accepted before, by a sync that then stopped at a secret or a conflict.
  if (refs.tip && known && (await fetched.mergeBase(known, refs.tip.commit))) return

  const ours = readMarker(journal.place.dir)
  const doubt = sharesId(ours.ids, theirs.ids) ? undefined : await doubtAbout(meeting, contents, ours, theirs)
  if (!doubt) return
  const { send, receive } = await preview(meeting)
  throw new UserError(
    `${target.shown} ${doubt.en}, so nothing was synced. Merging would send ${count(send, 'entry', 'entries')} and receive ${receive}, and cannot be undone. To go on: daybook sync ${target.shown} --merge`,
    `${target.shown} ${doubt.zh}，未同步任何内容。合并将发出 ${send} 条、收到 ${receive} 条，且无法撤销。如要继续：daybook sync ${target.shown} --merge`,
  )
}
