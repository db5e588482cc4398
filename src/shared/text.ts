const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00

/** `text.slice`, moved so that no character is cut in half. */
export function sliceWhole(text: string, start: number, end = text.length): string {
  return text.slice(isLowSurrogate(text, start) ? start + 1 : start, isLowSurrogate(text, end) ? end - 1 : end)
}

/** `text` cut to at most `length` UTF-16 units, ending in `…` if it was cut. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${sliceWhole(text, 0, length - 1)}…`

/** `text` trimmed, with each run of whitespace as one space. */
export const oneLine = (text: string): string => text.replace(/[\s\u0085]+/g, ' ').trim()

const CJK = /[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/g

/** How many Chinese, Japanese, Korean or full-width characters `text` has. */
export const countCjk = (text: string): number => text.length - text.replace(CJK, '').length

const PIECES = /( ?[A-Z]?[a-z]{1,8}| ?[A-Z]{1,3}|\d{1,3}|[ -~]|\s+)|([\u3000-\u9fff\uff00-\uffef])|[^]/gu

/** Estimates DeepSeek's token count, more often high than low. The real tokenizer would weigh several megabytes. */
export function estimateTokens(text: string): number {
  let tokens = 0
  for (const [piece, ascii, cjk] of text.matchAll(PIECES)) tokens += ascii ? 1 : cjk ? 0.7 : piece.length * 1.2
  return Math.ceil(tokens)
}
