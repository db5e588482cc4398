import { createReadStream } from 'node:fs'
import { InvalidArgumentError } from 'commander'
import { LIMITS } from '../journal/limits.ts'
import { decode, isMisread } from '../shared/files.ts'
import { UserError, words } from '../shared/words.ts'
import { say, warn } from './context.ts'

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Use a whole number, ${least} or more.`)
    return Number(text)
  }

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

export async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline')
  process.stderr.write(`${question} [y/N] `)
  for await (const answer of createInterface({ input: process.stdin })) return /^\s*(?:y|yes|是)\s*$/i.test(answer)
  process.stderr.write('\n')
  return false
}
