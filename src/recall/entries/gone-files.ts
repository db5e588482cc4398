import { citationsOf } from '../../journal/format/references.ts'
import { WorkspaceFiles } from '../../journal/links/workspace-files.ts'
import type { Place } from '../../journal/location/locate.ts'
import type { Entry } from '../../journal/types.ts'

const MOST_CHECKED = 20

/** A function that gives the files that an entry of this journal surely cites and that no longer exist. */
export function goneFilesIn({ sources, root, folder, personal }: Place): (entry: Entry) => Promise<string[]> {
  const files = new WorkspaceFiles(sources, root)
  return async entry => {
    const gone: string[] = []
    for (const { reference } of personal ? [] : citationsOf(entry, folder).slice(0, MOST_CHECKED))
      if ('path' in reference && (await files.isSurelyGone(reference))) gone.push(files.pathOf(reference))
    return gone
  }
}
