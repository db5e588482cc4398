// Hears a wish for privacy. A match only stops nudges and leaves the session out of search, so the rules are broad.
import { simplified } from '../../shared/chinese.ts'
import { mask } from '../../shared/secrets/find.ts'
import { clip, oneLine, sliceWhole } from '../../shared/text.ts'
import { wishIn } from './wish-rules.ts'

const NO_REFUSAL = /\b(?:don'?t|do not|never) (?:forget|hesitate|fail)\b/g

/** One spelling of each word. 紀錄 is Taiwan's word for a record. */
const normalized = (sentence: string): string =>
  simplified(sentence)
    .toLowerCase()
    .replace(/[‘’＇]/g, "'")
    .replaceAll('纪录', '记录')
    .replace(NO_REFUSAL, 'do')

/** Most sentences have no word that any rule needs. */
const MAY_REFUSE =
  /\b(?:no|not|never|dont|no(?:thing|ne|body)|without|stop|quit|skip|avoid|refrain|pause|out of|off|from|alone|between|forget|pretend|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit|disable|suspend|mute|yourself|wraps|quiet|only)\b|n'?t\b|priva|confiden|personal|secret|sensitive|incognito|unrecorded|[不别无毋没勿甭禁唔停免密私忘删抹知悄跳关听算省]|之间/

function wishAt(sentence: string): number | undefined {
  const text = normalized(sentence)
  return MAY_REFUSE.test(text) ? wishIn(text) : undefined
}

/** Code and quotations are not the user speaking. */
const QUOTED = /```[^]*?```|`[^`\n]*`|^[ \t]*(?:>|\/\/).*$/gm
const SENTENCE_END = /(?<=[。！？]|[.!?](?=\s))|[\r\n]/
/** A longer one is pasted data, with the user's own words at its ends. */
const LONGEST_SPOKEN = 2000
const LONGEST_SENTENCE = 200

const endsOf = (sentence: string): string =>
  sentence.length > LONGEST_SPOKEN
    ? `${sentence.slice(0, LONGEST_SPOKEN / 2)}"${sentence.slice(-LONGEST_SPOKEN / 2)}`
    : sentence

/** The first sentence of the user's `message` that asks for privacy, masked and cut short. */
export function asksForPrivacy(message: string): string | undefined {
  const sentences = message.replace(QUOTED, '"…"').split(SENTENCE_END).map(oneLine)
  const found = sentences.find(sentence => wishAt(endsOf(sentence)) !== undefined)
  if (!found) return undefined
  const masked = mask(found)
  const start = masked.length > LONGEST_SENTENCE ? Math.max(0, (wishAt(masked) ?? 0) - LONGEST_SENTENCE / 4) : 0
  return clip(sliceWhole(masked, start), LONGEST_SENTENCE)
}
