import { citationsOf } from '../../journal/format/references.ts'
import { WorkspaceFiles } from '../../journal/links/workspace-files.ts'
import type { Place } from '../../journal/location/locate.ts'
import type { Entry } from '../../journal/types.ts'

const MOST_CHECKED = 20
/** Queries come in runs, and listing the workspace takes longer than one. Whether a path exists is always asked anew. */
const REUSED_MS = 5000

let recent: { sources: string; at: number; files: WorkspaceFiles } | undefined

/** A function that gives the files that an entry of this journal surely cites and that no longer exist. */
export function goneFilesIn({ sources, root, folder, personal }: Place): (entry: Entry) => Promise<string[]> {
  if (recent?.sources !== sources || Date.now() - recent.at > REUSED_MS)
    recent = { sources, at: Date.now(), files: new WorkspaceFiles(sources, root) }
  const { files } = recent
  return async entry => {
    const gone: string[] = []
    for (const { reference } of personal ? [] : citationsOf(entry, folder).slice(0, MOST_CHECKED))
      if ('path' in reference && (await files.isSurelyGone(reference))) gone.push(files.pathOf(reference))
    return gone
  }
}
