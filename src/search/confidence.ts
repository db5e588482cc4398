// Tells a hit that answers the question from one that only shares words with it.
import { readQuestion, type Question } from './question.ts'
import { PROOFS, type Ranker, type Scores } from './rank.ts'

/** How well a text bears out a question. */
export interface Support {
  evidence: number
  /** The share of the question that the text holds. */
  cover: number
  /** The evidence in the text's title that the question holds, and its share of the title. */
  titleEvidence: number
  titleShare: number
  /** Of the question's terms that were looked for and that some text holds, what each proves. */
  proofs?: Map<number, number>
}

/** What a word of a long title is taken to prove. Looking each up would double a query's cost. */
const USUAL_PROOF = 0.5
const SHORT_TITLE = 4

/** What each of the title's terms is taken to prove where the question does not hold it. */
const proofsOfTitle = async (ranker: Ranker, terms: Question): Promise<number[]> =>
  terms.size > SHORT_TITLE ? [...terms.values()].map(kind => USUAL_PROOF * PROOFS[kind]) : ranker.proofsOf(terms)

/** The support that a text with this evidence and this title gives the question behind `scores`. */
export async function supportOf(ranker: Ranker, scores: Scores, evidence: number, title: string): Promise<Support> {
  const terms = readQuestion(title.slice(0, 200))
  const asked = [...terms.keys()].map(term => scores.proofs.get(term))
  const titleEvidence = asked.reduce<number>((sum, proof) => sum + (proof ?? 0), 0)
  const others = titleEvidence > 0 ? await proofsOfTitle(ranker, terms) : []
  const whole = others.reduce((sum, proof, at) => sum + (asked[at] ?? proof), 0)
  return {
    proofs: scores.foundProofs,
    evidence,
    cover: evidence / (scores.asked || 1),
    titleEvidence,
    titleShare: titleEvidence / (whole || 1),
  }
}

/** Whether the text answers the question. Fitted so that 95% of questions without an answer get no confident hit. */
export const answers = ({ cover, evidence, titleShare }: Support): boolean =>
  8.3 * cover + 1.25 * evidence + 8.33 * titleShare >= 7.35

/** Beyond this, more evidence only shows that the message is long. */
const AMPLE = 4
/** What a common word proves, or a lone Han character. */
const SCANT = 0.3

/** Whether to show the text though nobody asked. `everyday` is the part of the evidence that words of no subject give. */
export function deservesHint({ evidence, cover, titleEvidence, titleShare }: Support, everyday = 0): boolean {
  if (evidence - everyday <= SCANT) return false
  // In a long paste, only a whole title stands out.
  if (cover < 0.15) return titleShare >= 0.7 && titleEvidence >= 1.4
  return 7.4 * (cover * (1 - everyday / evidence) + titleShare) + 1.9 * Math.log(Math.min(evidence, AMPLE)) >= 5.3
}

/** Whether a text holds most of an error's line, or has a title that the line holds. */
export const describesError = ({ cover, evidence, titleEvidence, titleShare }: Support): boolean =>
  (cover >= 0.6 && evidence >= 1.5) || (titleShare >= 0.6 && titleEvidence >= 1.4)
