// Finds text whose punctuation and order matter: versions, addresses, and names such as `C++`.

/** Text that is matched exactly, such as a version or an address. */
export interface Literal {
  start: number
  end: number
  /** In lower case, ever longer starts of it up to the whole: `7.2` and `7.2.4`. */
  steps: string[]
  /** The steps that it is in full: `10.0.1.2:80` is also `10.0.1.2`, and `C++17` is `C++`, but `7.2.4` is not `7.2`. */
  wholes: string[]
  /** The one word that comes closest to it: `c` for `C++`. None if all its words count, as in `api.example.com`. */
  word?: string
}

const LONGEST = 100

// Each pattern starts at a sign and looks back, which is faster than trying every word.
/** `v7.2.4`, `1.0.0-rc.8`, `10.0.1.2:8080`, `10.0.0.0/24` */
const NUMBERED =
  /\.(?<=((?:\bv)?(\d{1,20}))\.)\d+(?:\.\d+)*(?:[-.]?(?:alpha|beta|rc|pre|dev|post|[ab](?=\d))(?![a-z])(?:\.?\d+)?|[:/]\d+(?!\.?\d))?/gi
/** `C++`, `C++17`, `F#`, `.env`, and the `.NET` of `ASP.NET` */
const SIGNED =
  /(?:\+\+(?<=\b([a-zA-Z]{1,20})..)|#(?<=\b([a-zA-Z]).))\d*(?![a-zA-Z+#])|\.(?:(?<![\w.)\]]\.)[a-zA-Z]+|N(?:ET|et)(?![a-zA-Z]))/g
/** `api.example.com`, `localhost:3000`, `me@host`, `fe80::1` */
const JOINED = /[.@:](?<=(?<![\w-])([\w-]{1,63}).):?\w[\w-]*(?:(?:[.@]|::?)\w[\w-]*)*/g

/** Every literal has one, and most sentences have none. */
const SIGN = /[.@:]\w|\+\+|#/

/** The starts of `text` that end where `ends` matches, and then all of it. */
const stepsOf = (text: string, ends: RegExp): string[] => [
  ...Array.from(text.matchAll(ends), ({ index }) => text.slice(0, index)),
  text,
]

/** The literals in `text`, in no particular order. */
export function literalsIn(text: string): Literal[] {
  const found: Literal[] = []
  if (!SIGN.test(text)) return found
  for (const { 0: match, 1: first, 2: word, index } of text.matchAll(NUMBERED)) {
    if (match.length > LONGEST) continue
    const steps = stepsOf((first + match).toLowerCase().replace(/^v/, ''), /(?<=\d)\D/g).slice(1)
    found.push({
      start: index - first!.length,
      end: index + match.length,
      steps,
      wholes: steps.slice(/[:/]/.test(match) ? -2 : -1),
      word: word!,
    })
  }
  for (const { 0: match, 1: plussed, 2: sharpened, index } of text.matchAll(SIGNED)) {
    const name = plussed ?? sharpened ?? ''
    const steps = stepsOf((name + match).toLowerCase(), /(?<=[+#])\d/g)
    found.push({
      start: index - name.length,
      end: index + match.length,
      steps,
      wholes: steps,
      word: name || match.slice(1),
    })
  }
  for (const { 0: match, 1: first, index } of text.matchAll(JOINED)) {
    const whole = (first + match).toLowerCase()
    if (whole.length > LONGEST || /\d\.\d/.test(whole)) continue
    found.push({
      start: index - first!.length,
      end: index + match.length,
      steps: stepsOf(whole, /(?<=\.\w+):\d/g),
      wholes: [],
    })
  }
  return found
}
