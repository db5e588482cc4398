// A cache whose finished partitions can be used while the others are still being built.
import { PartitionCache, type CacheFolder, type Derivation, type OnProgress } from '../../search/cache.ts'
import { settle } from '../../shared/folder-tracker.ts'
import type { DocumentPartition } from './partitions.ts'

/** Each part starts with its partition's signature, by which it is known as soon as it is built or loaded. */
const SIGNATURE_BYTES = 32

/** One value for each partition of the documents. */
export class BackgroundCache<T> {
  #cache: PartitionCache<T>
  #ready = new Map<string, T>()
  #running?: { partitions: DocumentPartition[]; done: Promise<void> }
  #stopped = false

  constructor(folder: CacheFolder, extension: string) {
    this.#cache = new PartitionCache(folder, extension)
  }

  /** Whether an update is under way. */
  get busy(): boolean {
    return !!this.#running
  }

  /** The partition's value, if it is ready. */
  valueOf({ signature }: DocumentPartition): T | undefined {
    return this.#ready.get(signature)
  }

  /** Makes the values of `partitions` ready, and deletes all others. Nobody needs to wait for it. */
  update(
    partitions: DocumentPartition[],
    derivation: Derivation<DocumentPartition, T>,
    onProgress?: OnProgress,
  ): Promise<void> {
    if (this.#running?.partitions === partitions) return this.#running.done
    const done = this.#cache
      .load(partitions, this.#announcing(derivation), onProgress)
      .then(values => void (this.#ready = new Map(values.map((value, at) => [partitions[at]!.signature, value]))))
      .finally(() => {
        if (this.#running?.done === done) this.#running = undefined
      })
    done.catch(() => {})
    this.#running = { partitions, done }
    return done
  }

  /** Ends an update after the partition that is being built. What is finished stays on disk. */
  stop(): void {
    this.#stopped = true
  }

  #announcing({ variant, build, view }: Derivation<DocumentPartition, T>): Derivation<DocumentPartition, T> {
    return {
      variant,
      build: async partition => {
        if (this.#stopped) throw new Error('Daybook was stopped while it read the documents.')
        await settle(partition.listedAt)
        const built = await build(partition)
        return { ...built, head: [Buffer.from(partition.signature), ...built.head] }
      },
      view: ({ head, tail }) => {
        const value = view({ head: head.subarray(SIGNATURE_BYTES), tail })
        this.#ready.set(head.toString('latin1', 0, SIGNATURE_BYTES), value)
        return value
      },
    }
  }
}
