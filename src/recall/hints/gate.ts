// Decides whether a match is worth a hint. A wrong one costs a line, and a missed one can still be searched for.
import { deservesHint, type Support } from '../../search/confidence.ts'
import { readQuestion } from '../../search/question.ts'
import type { Match } from '../../search/search.ts'
import { everydayTerms } from '../everyday.ts'

/** A bare keyword names a subject, but the one word that is left of "leave it as it is" does not. */
const SENTENCE =
  /\b(?:an?|the|i|me|my|you|your|it|this|that|we|us|there|please|any|is|are|on|as|what|how)\b|[我你这這那它吧啊吗嗎了]|一下/i
/** In evidence: about two words, and three rare ones. */
const LEAST = { sentence: 1.1, strong: 1.8 }
/** A sentence of one word may still name this share of a title. */
const NAMES_TITLE = 0.4
const STRONG_COVER = 0.6

/** Whether `said` has any word beside the everyday ones. If not, no search is needed. */
export function hasSubject(said: string): boolean {
  const everyday = everydayTerms(said)
  return [...readQuestion(said).keys()].some(term => !everyday.has(term))
}

/** The most that everyday words can have given. */
function everydayEvidence(said: string, { proofs }: Support): number {
  const everyday = everydayTerms(said)
  return [...(proofs ?? [])].reduce((sum, [term, proof]) => sum + (everyday.has(term) ? proof : 0), 0)
}

/** Whether an entry that was found for `said` is about its subject. */
export const bearsOn = (said: string, match: Match<unknown>): boolean =>
  match.support.some(support => {
    const everyday = everydayEvidence(said, support)
    const saysEnough = support.evidence - everyday > LEAST.sentence || support.titleShare >= NAMES_TITLE
    return (saysEnough || !SENTENCE.test(said)) && deservesHint(support, everyday)
  })

/** The same for a text that nobody chose to record, which must hold most of what was said. */
export const bearsStronglyOn = (said: string, match: Match<unknown>): boolean =>
  bearsOn(said, match) &&
  match.support.some(
    support => support.cover >= STRONG_COVER && support.evidence - everydayEvidence(said, support) >= LEAST.strong,
  )
