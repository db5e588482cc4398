// Invented, model-labelled lines. ⏎ is a line break, «» marks a secret, and {hex} and {random} are 32 characters.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

function fill(line: string, seed: string): string {
  return line.replaceAll('⏎', '\n').replace(/\{(hex|random)\}/g, (_, kind, at) =>
    createHash('sha512')
      .update(seed + line + at)
      .digest(kind === 'hex' ? 'hex' : 'base64')
      .replace(/\W/g, '')
      .slice(0, 32),
  )
}

/** Each line of a file in this folder, or at a full path, with the secrets that it marks. */
export const readPhrases = (file: string, seed = ''): { text: string; secrets: string[] }[] =>
  readFileSync(resolve(import.meta.dirname, file), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .map(line => fill(line, seed))
    .map(line => ({ text: line.replace(/[«»]/g, ''), secrets: line.match(/(?<=«)[^»]+/g) ?? [] }))
