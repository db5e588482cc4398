// Collects which entries hold which terms, in typed arrays that are reused from one segment to the next.

/** A posting's count has the title's occurrences in its two high bits and the body's in the rest. */
export const IN_TITLE = 64
export const IN_BODY = 1

function grown<T extends Int32Array | Uint8Array>(old: T): T {
  const array = new (old.constructor as new (length: number) => T)(old.length * 2)
  array.set(old)
  return array
}

export interface Postings {
  /** Sorted. */
  terms: Int32Array
  /** Where each term's postings start, and where the last ends. */
  starts: Uint32Array
  docs: Uint16Array | Uint32Array
  counts: Uint8Array
}

export const docArrayFor = (docCount: number): Uint16ArrayConstructor | Uint32ArrayConstructor =>
  docCount > 0xffff ? Uint32Array : Uint16Array

export class PostingsBuilder {
  /** Open addressing: a term's number plus one, or 0. */
  #slots = new Int32Array(1 << 16)
  #terms = new Int32Array(1 << 15)
  #latest = new Int32Array(1 << 15)
  #termCount = 0
  #docs = new Int32Array(1 << 16)
  /** The same term's posting before this one, or -1. */
  #earlier = new Int32Array(1 << 16)
  #counts = new Uint8Array(1 << 16)
  #length = 0

  /** Entries must come in order. */
  add(term: number, doc: number, field: number): void {
    let slot = this.#slotOf(term)
    if (this.#slots[slot] === 0) {
      if (this.#termCount === this.#terms.length) {
        this.#growTerms()
        slot = this.#slotOf(term)
      }
      this.#terms[this.#termCount] = term
      this.#latest[this.#termCount] = -1
      this.#slots[slot] = ++this.#termCount
    }
    const number = this.#slots[slot]! - 1
    const latest = this.#latest[number]!
    if (latest >= 0 && this.#docs[latest] === doc) {
      const full = field === IN_TITLE ? 3 * IN_TITLE : IN_TITLE - 1
      if ((this.#counts[latest]! & full) !== full) this.#counts[latest]! += field
      return
    }
    if (this.#length === this.#docs.length) {
      ;[this.#docs, this.#earlier, this.#counts] = [grown(this.#docs), grown(this.#earlier), grown(this.#counts)]
    }
    this.#docs[this.#length] = doc
    this.#earlier[this.#length] = latest
    this.#counts[this.#length] = field
    this.#latest[number] = this.#length++
  }

  sortedTerms(): Int32Array {
    return this.#terms.subarray(0, this.#termCount).toSorted()
  }

  /** Leaves the builder empty. */
  finish(terms: Int32Array, docCount: number): Postings {
    const starts = new Uint32Array(terms.length + 1)
    const docs = new (docArrayFor(docCount))(this.#length)
    const counts = new Uint8Array(this.#length)
    let at = 0
    for (let index = 0; index < terms.length; index++) {
      for (
        let posting = this.#latest[this.#slots[this.#slotOf(terms[index]!)]! - 1]!;
        posting >= 0;
        posting = this.#earlier[posting]!
      ) {
        docs[at] = this.#docs[posting]!
        counts[at++] = this.#counts[posting]!
      }
      starts[index + 1] = at
    }
    this.#slots.fill(0)
    this.#termCount = this.#length = 0
    return { terms, starts, docs, counts }
  }

  #slotOf(term: number): number {
    const slots = this.#slots
    const last = slots.length - 1
    let slot = term & last
    while (slots[slot] !== 0 && this.#terms[slots[slot]! - 1] !== term) slot = (slot + 1) & last
    return slot
  }

  #growTerms(): void {
    ;[this.#terms, this.#latest, this.#slots] = [
      grown(this.#terms),
      grown(this.#latest),
      new Int32Array(this.#slots.length * 2),
    ]
    for (let number = 0; number < this.#termCount; number++)
      this.#slots[this.#slotOf(this.#terms[number]!)] = number + 1
  }
}
