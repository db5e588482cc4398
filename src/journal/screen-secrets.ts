// Decides what of a new entry's text may reach the disk.
import { findSecrets, lineOf, mask, maskAt, type Secret } from '../shared/secrets/find.ts'
import { oneLine, sliceWhole } from '../shared/text.ts'
import { UserError } from '../shared/words.ts'
import { showSecretPlaces } from './display.ts'
import type { SECRET_CHOICES } from './limits.ts'
import type { SecretPlace } from './types.ts'

const CONTEXT = 24
/** No reply names more places, and finding a place takes time. */
const MOST_PLACES = 50

/** The writer must say whether these are secrets. */
export class PossibleSecrets extends UserError {
  constructor(places: SecretPlace[]) {
    const { en, zh } = showSecretPlaces(places)
    super(`Nothing was stored: there may be a secret in ${en}.`, `未保存任何内容：${zh}可能是密钥。`)
  }
}

/** A new entry's text as it may be stored. */
export interface Screened {
  title: string
  body: string
  masked: number
  maskedAt: SecretPlace[]
  /** Digests of the possible secrets that the writer keeps. */
  kept: string[]
}

function placesIn(texts: string[], secrets: Secret[][]): SecretPlace[] {
  return texts.flatMap((text, isBody) =>
    secrets[isBody]!.slice(0, MOST_PLACES).map(secret => {
      const lead = mask(text.slice(0, secret.start)).split('\n').at(-1)!
      const line = isBody ? lineOf(text, secret) + 1 : 0
      return { line, after: oneLine(sliceWhole(lead, Math.max(0, lead.length - CONTEXT))) }
    }),
  )
}

/** Masks what surely is a secret. What may be one is masked or kept as `choice` says, and refused without it. */
export function screenSecrets(
  title: string,
  body: string,
  notSecret: ReadonlySet<string>,
  choice: (typeof SECRET_CHOICES)[number] | undefined,
): Screened {
  const found = [title, body].map(text => findSecrets(text, notSecret))
  const possible = found.map(secrets => secrets.filter(({ verdict }) => verdict === 'possible'))
  if (!choice && possible.flat().length > 0) throw new PossibleSecrets(placesIn([title, body], possible))
  const masked = found.map(secrets => secrets.filter(({ verdict }) => verdict === 'sure' || choice === 'mask'))
  return {
    title: maskAt(title, masked[0]!),
    body: maskAt(body, masked[1]!),
    masked: masked.flat().length,
    maskedAt: placesIn([title, body], masked),
    kept: choice === 'keep' ? possible.flat().map(({ digest }) => digest) : [],
  }
}
