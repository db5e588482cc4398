// One spelling for traditional and simplified Chinese. It is for comparing texts, never for showing them.
import pairs from 'opencc-js/dict/TSCharacters'

/** OpenCC converts these only within phrases, since simplified Chinese has them too. */
const SHARED = '著 着|妳 你'

/** By code point, its simplified form or 0. Indexing asks for every character, which a `Map` would slow. */
let forms: Uint32Array | undefined

/** Each pair is a character, a space, its form and a bar. Of two for one character, the first holds. */
function readForms(text: string): Uint32Array {
  const read = new Uint32Array(0x40000)
  for (let at = 0; at < text.length;) {
    const from = text.codePointAt(at)!
    const to = text.codePointAt((at += from > 0xffff ? 3 : 2))!
    at += to > 0xffff ? 3 : 2
    read[from] ||= to
  }
  return read
}

/** The simplified form of a code point, or the same one. A few simplified forms are another's traditional form. */
export function simplifiedCode(code: number): number {
  forms ??= readForms(`${SHARED}|${pairs}`)
  const form = forms[code] || code
  return forms[form] || form
}

/** `text` in simplified characters, each at its old place. Rare forms of another length in UTF-16 stay. */
export const simplified = (text: string): string =>
  text.replace(/[\u3400-\u9fff]/g, character => {
    const code = simplifiedCode(character.charCodeAt(0))
    return code > 0xffff ? character : String.fromCharCode(code)
  })
