// What search needs to know about a body of texts.

/** One thing that can be found. */
export interface Text {
  /** Means something only to its source. */
  key: string
  title?: string
  body?: string
  /** In place of `body`, where the source has its own cut: the turns of a session, the sections of a document. */
  passages?: string[]
  /** `YYYY-MM-DD`. A text without one is in no range of dates. */
  date?: string
}

/** Texts that are indexed and cached together. A query opens every partition, and a change rebuilds a whole one. */
export interface Partition {
  /** Unique in its source, and usable as a file's name. */
  name: string
  /** Differs whenever one of its texts has changed, come or gone. */
  signature: string
}

/** Takes the place of texts that cannot be read just now. Their partition is read again at the next use. */
export const UNREADABLE = Symbol('unreadable')

/** A body of texts at one moment, in any order. `Item` is what a hit hands back. */
export interface Source<Item, P extends Partition = Partition> {
  partitions: P[]
  /** Whether the index also keeps the words themselves, to complete an unfinished one. */
  listsWords?: boolean
  texts(partition: P): Iterable<Text | typeof UNREADABLE> | AsyncIterable<Text | typeof UNREADABLE>
  /** Nothing if the text has gone since it was indexed. */
  load(key: string): Item | undefined | Promise<Item | undefined>
}

/** What ranking reads of a loaded item. */
export type Titled = Pick<Text, 'title'>
