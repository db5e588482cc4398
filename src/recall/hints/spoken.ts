import { sliceWhole } from '../../shared/text.ts'

/** In a longer message, people's own words come before or after what they paste. */
const SPOKEN = 400

/** The parts of a user's message that hints are sought for. */
export function spokenParts(message: string): string[] {
  if (message.length <= SPOKEN) return [message]
  const [head, tail] = [sliceWhole(message, 0, SPOKEN), sliceWhole(message, message.length - SPOKEN)]
  const ends = [head.trimStart().split('\n', 1)[0]!, tail.trimEnd().split('\n').at(-1)!]
  return [...new Set(message.length <= 2 * SPOKEN ? [...ends, message] : ends)]
}
