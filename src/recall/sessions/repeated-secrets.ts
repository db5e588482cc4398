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

/** Tool output is too large for the rules, so they meet only lines with a credential's label, option or address. */
const KEYWORD = new RegExp(
  [
    String.raw`(?:pass(?:w(?:or)?d|phrase|code)?|pwd?|psk|secret|token|auth(?:orization)?|credentials?|creds|cookie|login)(?![a-z(])`,
    String.raw`key(?:_base)?["'\x60]?(?: {0,9}[:=：>]| is )|-key |bearer |identified |net user |htpasswd |sqlplus |SecureString `,
    String.raw`密[码碼钥鑰]|[秘私金][钥鑰]|口令|令牌|凭证|[账帐][号密户]|授权码|提取码`,
    String.raw` -(?:[pauw]|-user)|:\/\/[^\s/@]{4,260}@|@tcp\(|(?:admin|root) ?\/`,
  ].join('|'),
  'gi',
)
/** The rest of a line, and the next if it ends with a label. */
const REST_OF_LINE = /[^\n]*(?:(?<=[:：][ |>-]{0,4}\r?)\n[^\n]*)?/y
/** In code, what only may be a secret is mostly a name, which the talk is about. */
const NAME = /^[^\d!#%&*+@^~]*$/

/** The fingerprints of the credentials that a tool's output shows. */
export function fingerprintsInOutput(output: string): Fingerprint[] {
  const lines = new Set<string>()
  for (let match; (match = KEYWORD.exec(output)); KEYWORD.lastIndex = REST_OF_LINE.lastIndex) {
    REST_OF_LINE.lastIndex = match.index
    REST_OF_LINE.test(output)
    lines.add(output.slice(output.lastIndexOf('\n', match.index) + 1, REST_OF_LINE.lastIndex))
  }
  // Arguments and many results are JSON.
  const text = [...lines]
    .join('\n')
    .replaceAll(/(?:\\r)?\\n/g, '\n')
    .replaceAll('\\"', '"')
  const secrets = findSecrets(text)
  return fingerprintsOf(
    text,
    secrets.filter(({ verdict, start, end }) => verdict === 'sure' || !NAME.test(text.slice(start, end))),
  )
}

const isWordCharacter = (character = ''): boolean => /[a-z\d]/i.test(character)

/** Where `text` repeats one of the secrets, other than inside a longer word. In order, and not overlapping. */
export function repetitionsIn(text: string, secrets: Fingerprint[]): Secret[] {
  const found: Secret[] = []
  for (const length of new Set(secrets.map(([size]) => size))) {
    const hashes = new Set(secrets.filter(([size]) => size === length).map(([, hash]) => hash))
    let [hash, dropped] = [0, 1]
    for (let at = 0; at < length; at++) dropped = Math.imul(dropped, BASE)
    for (let end = 1; end <= text.length; end++) {
      const start = end - length
      const leaving = start > 0 ? Math.imul(dropped, text.charCodeAt(start - 1)) : 0
      hash = (Math.imul(hash, BASE) + text.charCodeAt(end - 1) - leaving) | 0
      if (start < 0 || !hashes.has(hash)) continue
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
