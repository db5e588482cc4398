// One spelling for traditional and simplified Chinese. It is for comparing texts, never for showing them.
import pairs from 'opencc-js/dict/TSCharacters'

/** OpenCC converts these only within phrases, since simplified Chinese has them too. */
const SHARED = '著 着|妳 你'

const CODE_POINTS = 0x40000

/** By code point, and 0 where nothing changes. Indexing asks for every character, which a `Map` would slow. */
let table: Uint32Array | undefined

function readTable(): Uint32Array {
  const read = new Uint32Array(CODE_POINTS)
  const text = `|${pairs}|${SHARED}`
  const eachPair = (take: (from: number, to: number) => void): void => {
    for (let at = text.indexOf(' '); at > 0; at = text.indexOf(' ', at + 1))
      take(text.codePointAt(text.lastIndexOf('|', at) + 1)!, text.codePointAt(at + 1)!)
  }
  eachPair((from, to) => (read[from] = to))
  // A few simplified forms are the traditional form of another character.
  eachPair((from, to) => (read[from] = read[to] || to))
  return read
}

/** The simplified form of a code point, or the same one. */
export const simplifiedCode = (code: number): number => (table ??= readTable())[code] || code

/** `text` in simplified characters, each at its old place. Rare forms of another length in UTF-16 stay. */
export const simplified = (text: string): string =>
  text.replace(/[\u3400-\u9fff]/g, character => {
    const code = simplifiedCode(character.charCodeAt(0))
    return code > 0xffff ? character : String.fromCharCode(code)
  })
