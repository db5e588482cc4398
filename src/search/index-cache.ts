// A source's index, kept current, and rebuilt where its files are lost.
import { PartLost } from './cache-file.ts'
import { PartitionCache, type CacheFolder, type OnProgress } from './cache.ts'
import { segmentsOf, type Segment } from './segment.ts'
import type { Partition, Source } from './source.ts'

/** A source with a segment for each of its partitions. */
export interface Index<Item> {
  source: Pick<Source<Item>, 'load'>
  segments: Segment[]
}

/** Keeps the index of one source. Sources that share a folder need an `extension` each. */
export class IndexCache {
  #segments: PartitionCache<Segment>

  constructor(folder: CacheFolder, extension = 'terms') {
    this.#segments = new PartitionCache(folder, extension)
  }

  /** Builds only the partitions that have changed, or whose files were lost. */
  async indexOf<Item, P extends Partition>(source: Source<Item, P>, onProgress?: OnProgress): Promise<Index<Item>> {
    return { source, segments: await this.#segments.load(source.partitions, segmentsOf(source), onProgress) }
  }
}

/** Runs `work`, which gets its indexes and searches them, again if one of their `partitions` is lost meanwhile. */
export async function retryIfIndexLost<T>(partitions: number, work: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof PartLost) || attempt > partitions + 3) throw error
    }
  }
}
