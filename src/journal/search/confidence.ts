// Tells a hit that answers the question from one that only shares words with it.
import { readQuestion, type Question } from './question.ts'
import type { Ranker, Scores } from './rank.ts'

export interface Support {
  evidence: number
  /** The share of the question that the entry holds. */
  cover: number
  /** The evidence in the entry's title that the question holds, and its share of the title. */
  titleEvidence: number
  titleShare: number
}

export function supportOf(ranker: Ranker, question: Question, scores: Scores, doc: number, title: string): Support {
  const inTitle = readQuestion(title.slice(0, 200))
  const shared = [...inTitle.keys()].map(term => question.has(term))
  const proofs = shared.includes(true) ? ranker.proofsOf(inTitle) : []
  const whole = proofs.reduce((sum, proof) => sum + proof, 0)
  const titleEvidence = proofs.reduce((sum, proof, at) => sum + (shared[at] ? proof : 0), 0)
  const evidence = scores.evidence[doc]!
  return { evidence, cover: evidence / (scores.asked || 1), titleEvidence, titleShare: titleEvidence / (whole || 1) }
}

/** Fitted so that 95% of questions without an answer get no confident hit. */
export const answers = ({ cover, evidence, titleShare }: Support): boolean =>
  8.3 * cover + 1.25 * evidence + 8.33 * titleShare >= 7.35

/** Nobody asked for a hint, so one word in common is too little, and a long paste proves nothing by its length. */
export function deservesHint(support: Support): boolean {
  const { evidence, cover, titleEvidence, titleShare } = support
  if (cover < 0.15) return titleShare >= 0.7 && titleEvidence >= 1.4
  return (
    (evidence >= 1.2 || (titleShare >= 0.5 && titleEvidence >= 0.6)) &&
    answers({ ...support, evidence: Math.min(evidence, 2.5) })
  )
}
