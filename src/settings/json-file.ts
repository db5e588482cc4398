import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { decode, isMisread, readTextIfPresent, replaceFile, signatureAt } from '../shared/files.ts'
import { withLock } from '../shared/lock.ts'
import { explain, UserError, type Words } from '../shared/words.ts'
import { isRecord } from './layers.ts'

type Content = Record<string, unknown>

/** A JSON object on disk that people and other processes also edit. */
export class JsonFile {
  readonly path: string
  /** Why the last `read` could not use the file. */
  problem: Words | undefined
  /** Whether a `read` has ever been able to use it. */
  wasRead = false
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
      this.wasRead = true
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
      await this.#requireRewritable()
      change(content)
      // People link their settings from a dotfiles repository.
      const target = existsSync(this.path) ? realpathSync(this.path) : this.path
      await replaceFile(target, `${JSON.stringify(content, null, 2)}\n`)
    })
    this.#signature = undefined
  }

  /** Parsing drops the first of two equal keys and any bytes that are not text, so saving would erase them. */
  async #requireRewritable(): Promise<void> {
    if (!existsSync(this.path)) return
    const bytes = readFileSync(this.path)
    const text = decode(bytes)
    if (isMisread(bytes, text)) {
      throw new UserError(
        `${this.path} is not UTF-8, so it was not changed. Save it as UTF-8.`,
        `${this.path} 不是 UTF-8 编码，因此未作更改。请另存为 UTF-8。`,
      )
    }
    const { parseDocument } = await import('yaml')
    const line = parseDocument(text).errors.find(error => error.code === 'DUPLICATE_KEY')?.linePos?.[0].line
    if (line) {
      throw new UserError(
        `${this.path} repeats a key on line ${line}, so it was not changed. Keep one of the two.`,
        `${this.path} 第 ${line} 行的键重复，因此未作更改。请只保留一个。`,
      )
    }
  }

  #parse(): Content {
    try {
      const content: unknown = JSON.parse(readTextIfPresent(this.path)?.trim() || '{}')
      if (!isRecord(content)) throw new SyntaxError('not a JSON object')
      return content
    } catch (error) {
      const cause = explain(error).en
      const line = /\(line (\d+)/.exec(cause)?.[1]
      const chinese = error instanceof SyntaxError ? `${line ? `第 ${line} 行` : '内容'}不是有效的 JSON` : cause
      throw new UserError(
        `${this.path} cannot be read (${cause}). Mend or delete it.`,
        `无法读取 ${this.path}（${chinese}）。请修正或删除该文件。`,
      )
    }
  }
}
