import { createReadStream } from 'node:fs'
import { InvalidArgumentError } from 'commander'
import { LIMITS } from '../journal/limits.ts'
import { decode, isMisread } from '../shared/files.ts'
import { UserError, words } from '../shared/words.ts'
import { say, warn } from './context.ts'

/** Makes a parser for an option that takes a whole number. */
export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Use a whole number, ${least} or more.`)
    return Number(text)
  }

/** Reads a list of `choices`, parted by commas. */
export const someOf =
  <T extends string>(choices: readonly T[]) =>
  (text: string): T[] =>
    text.split(',').map(part => {
      const choice = choices.find(known => known === part.trim())
      if (!choice) throw new InvalidArgumentError(`Use any of ${choices.join(',')}.`)
      return choice
    })

/** A body from a file, or from standard input for `-`. */
export async function readBody(path: string): Promise<string> {
  const name = path === '-' ? 'stdin' : path
  if (path === '-' && process.stdin.isTTY)
    warn(
      say(
        words(
          'Type the body, then Ctrl-D (Ctrl-Z and Enter on Windows).',
          '请输入正文，以 Ctrl-D 结束（Windows 上为 Ctrl-Z 加回车）。',
        ),
      ),
    )
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    if ((size += chunk.length) > LIMITS.body * 4)
      throw new UserError(
        `${name} is over the limit of ${LIMITS.body} characters.`,
        `${name} 超过 ${LIMITS.body} 个字符的上限。`,
      )
    chunks.push(chunk)
  }
  const bytes = Buffer.concat(chunks)
  const text = decode(bytes)
  if (isMisread(bytes, text))
    throw new UserError(
      `${name} is not UTF-8 text. Save it as UTF-8; nothing was written.`,
      `${name} 不是 UTF-8 文本。请另存为 UTF-8；未写入任何内容。`,
    )
  return text
}

let typedLines: AsyncIterator<string> | undefined

/** The next line of standard input, in lower case; empty at its end. */
export async function ask(question: string): Promise<string> {
  const { createInterface } = await import('node:readline')
  process.stderr.write(`${question} `)
  // One reader for all questions, since it may have read ahead in a pipe.
  typedLines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]()
  process.stdin.ref?.()
  const { value, done } = await typedLines.next()
  process.stdin.unref?.()
  if (done) process.stderr.write('\n')
  return done ? '' : value.trim().toLowerCase()
}

/** Whether the user answers yes. */
export const confirm = async (question: string): Promise<boolean> =>
  /^(?:y|yes|是)$/.test(await ask(`${question} [y/N]`))
