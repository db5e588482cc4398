// A secret is known by its label or its shape, but a reply may repeat the bare value.
import { findSecrets, type Secret } from '../../shared/secrets/find.ts'
import type { Fingerprint } from './types.ts'

const BASE = 0x01000193
const LENGTHS = { from: 4, to: 200 }

function hashOf(text: string): number {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0
  return hash
}

/** The fingerprints of these secrets of `text`. */
export const fingerprintsOf = (text: string, secrets: Secret[]): Fingerprint[] =>
  secrets
    .filter(({ start, end }) => end - start >= LENGTHS.from && end - start <= LENGTHS.to)
    .map(({ start, end }) => [end - start, hashOf(text.slice(start, end))])

/** Tool output is too large for the rules, so they meet only what looks like a credential's assignment or an address with one. */
const ASSIGNMENT =
  /(?:pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key|密码|密钥|口令)["']?[ \t]{0,9}[:=：][ \t]{0,9}["']?(?:[^\s"'()[\]{}<>,;]{6,200}(?:["']|[ \t]*$))|:\/\/[^\s/:@]{0,60}:[^\s/@]{4,200}@/gim
const AROUND = 60
const MOST_ASSIGNMENTS = 100

/** The fingerprints of the credentials that a tool's output assigns. */
export function fingerprintsInOutput(output: string): Fingerprint[] {
  const lines = new Set<string>()
  for (const { 0: found, index } of output.matchAll(ASSIGNMENT)) {
    const before = output.slice(Math.max(0, index - AROUND), index)
    const after = found.endsWith('@') ? output.slice(index + found.length, index + found.length + AROUND) : ''
    if (lines.add(before.slice(before.lastIndexOf('\n') + 1) + found + after).size === MOST_ASSIGNMENTS) break
  }
  // In code, what only may be a secret is mostly a name, which the talk is about.
  return [...lines].flatMap(line =>
    fingerprintsOf(
      line,
      findSecrets(line).filter(({ verdict, start, end }) => verdict === 'sure' || /\d/.test(line.slice(start, end))),
    ),
  )
}

const isWordCharacter = (character = ''): boolean => /[a-z\d]/i.test(character)

/** Where `text` repeats one of the secrets, other than inside a longer word. In order, and not overlapping. */
export function repetitionsIn(text: string, secrets: Fingerprint[]): Secret[] {
  const found: Secret[] = []
  for (const length of new Set(secrets.map(([size]) => size))) {
    const hashes = secrets.filter(([size]) => size === length).map(([, hash]) => hash)
    let [hash, dropped] = [0, 1]
    for (let at = 0; at < length; at++) dropped = Math.imul(dropped, BASE)
    for (let end = 1; end <= text.length; end++) {
      const start = end - length
      const leaving = start > 0 ? Math.imul(dropped, text.charCodeAt(start - 1)) : 0
      hash = (Math.imul(hash, BASE) + text.charCodeAt(end - 1) - leaving) | 0
      if (start < 0 || !hashes.includes(hash)) continue
      if (length >= 8 || !(isWordCharacter(text[start - 1]) || isWordCharacter(text[end])))
        found.push({ start, end, verdict: 'sure', digest: '' })
    }
  }
  const apart: Secret[] = []
  for (const one of found.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1)
    if (last && one.start < last.end) last.end = Math.max(last.end, one.end)
    else apart.push(one)
  }
  return apart
}
