// Finds credentials in free text, and masks them.
import { createHash } from 'node:crypto'
import { findLabelled } from './labels.ts'
import { findShapes } from './shapes.ts'
import type { Finding } from './values.ts'

/** What stands in place of a secret. */
export const MASK = '[masked]'

/** Where a text holds a credential. `digest` names the value, however its lines are indented or ended. */
export interface Secret extends Finding {
  digest: string
}

const digestOf = (value: string): string =>
  createHash('sha256').update(value.replace(/\s+/g, ' ')).digest('hex').slice(0, 8)

/** Findings that overlap are one secret, and as sure as the surest of them. */
function joined(findings: Finding[]): Finding[] {
  const apart: Finding[] = []
  for (const finding of findings.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1)
    if (last && finding.start < last.end) {
      last.end = Math.max(last.end, finding.end)
      if (finding.verdict === 'sure') last.verdict = 'sure'
    } else apart.push(finding)
  }
  return apart
}

/** The secrets in order, not overlapping. A possible one is left out if `notSecret` has its digest. */
export const findSecrets = (text: string, notSecret?: ReadonlySet<string>): Secret[] =>
  joined([...findShapes(text), ...findLabelled(text)])
    .map(({ start, end, verdict }) => ({ start, end, verdict, digest: digestOf(text.slice(start, end)) }))
    .filter(({ verdict, digest }) => verdict === 'sure' || !notSecret?.has(digest))

/** `text` with these of its secrets, given in order, replaced by `[masked]`. */
export const maskAt = (text: string, secrets: readonly Secret[]): string =>
  secrets.map(({ start }, at) => text.slice(secrets[at - 1]?.end ?? 0, start) + MASK).join('') +
  text.slice(secrets.at(-1)?.end ?? 0)

/** `text` without its sure and possible secrets. Masking it again changes nothing. */
export function mask(text: string, notSecret?: ReadonlySet<string>): string {
  // Masking can bring a value nearer to a label.
  const masked = maskAt(text, findSecrets(text, notSecret))
  return masked === text ? text : mask(masked, notSecret)
}

/** The line, counted from 0, on which `secret` starts. */
export const lineOf = (text: string, secret: Secret): number => text.slice(0, secret.start).split(/\r\n?|\n/).length - 1
