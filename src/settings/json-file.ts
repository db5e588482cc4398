import { existsSync, realpathSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { readTextIfPresent, replaceFile, signatureAt } from '../shared/files.ts'
import { withLock } from '../shared/lock.ts'
import { explain, UserError, type Words } from '../shared/words.ts'
import { isRecord } from './layers.ts'

type Content = Record<string, unknown>

/** A JSON object on disk that people and other processes also edit. */
export class JsonFile {
  readonly path: string
  /** Why the last `read` could not use the file. */
  problem: Words | undefined
  #signature: string | undefined
  #content: Content = {}

  constructor(path: string) {
    this.path = path
  }

  /** The same object until the file changes. A file that breaks keeps its last good content. */
  read(): Content {
    try {
      const signature = signatureAt(this.path)
      if (signature !== this.#signature) this.#content = this.#parse()
      this.#signature = signature
      this.problem = undefined
    } catch (error) {
      this.#signature = undefined
      this.problem = explain(error)
    }
    return this.#content
  }

  /** Change the file's current content. A broken file is left for its owner to mend. */
  async update(change: (content: Content) => void): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true })
    await withLock(dirname(this.path), async () => {
      const content = { version: 1, ...this.#parse() }
      change(content)
      // People link their settings from a dotfiles repository.
      const target = existsSync(this.path) ? realpathSync(this.path) : this.path
      await replaceFile(target, `${JSON.stringify(content, null, 2)}\n`)
    })
    this.#signature = undefined
  }

  #parse(): Content {
    try {
      const content: unknown = JSON.parse(readTextIfPresent(this.path)?.trim() || '{}')
      if (!isRecord(content)) throw new Error('not a JSON object')
      return content
    } catch (error) {
      const cause = explain(error).en
      throw new UserError(
        `${this.path} cannot be read (${cause}). Mend or delete it.`,
        `无法读取 ${this.path}（${cause}）。请修正或删除该文件。`,
      )
    }
  }
}
