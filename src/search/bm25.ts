// The formulas that whole texts and passages share.

const SATURATION = 1.6
const LENGTH_SHARE = 0.6

/** How much it says of a text that it holds a term, when `holders` of `size` texts do. */
export const idfOf = (holders: number, size: number): number => Math.log(1 + (size - holders + 0.5) / (holders + 0.5))

/** A count as if in a text of the mean length. `length` is a multiple of that mean. */
export const perMeanLength = (count: number, length: number): number =>
  count / (1 - LENGTH_SHARE + LENGTH_SHARE * length)

/** From 0 to 1: each further occurrence adds less. */
export const saturated = (frequency: number): number => frequency / (frequency + SATURATION)
