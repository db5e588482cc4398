// One spelling for traditional and simplified Chinese. It is for comparing texts, never for showing them.
import pairs from 'opencc-js/dict/TSCharacters'

/** OpenCC converts these only within phrases, since simplified Chinese has them too. */
const SHARED = '著 着|妳 你'

const PAIRS = `${SHARED}|${pairs}`

/** By code point, and 0 until it is first asked for. Indexing asks for every character, which a `Map` would slow. */
const known = new Uint32Array(0x40000)

function lookUp(code: number): number {
  const key = `${String.fromCodePoint(code)} `
  const at = PAIRS.indexOf(key)
  return at < 0 ? code : PAIRS.codePointAt(at + key.length)!
}

/** The simplified form of a code point, or the same one. A few simplified forms are another's traditional form. */
export const simplifiedCode = (code: number): number =>
  code < known.length ? (known[code] ||= lookUp(lookUp(code))) : code

/** `text` in simplified characters, each at its old place. Rare forms of another length in UTF-16 stay. */
export const simplified = (text: string): string =>
  text.replace(/[\u3400-\u9fff]/g, character => {
    const code = simplifiedCode(character.charCodeAt(0))
    return code > 0xffff ? character : String.fromCharCode(code)
  })
