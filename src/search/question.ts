// The terms of a query. Nothing in it is syntax: quotes, `*`, `OR` and `-` are text like any other.
import { simplified } from '../shared/chinese.ts'
import { literalsIn } from './literals.ts'
import { normalize, prefixTerm, scanWords, stepTerm, wholeTerm, wordTerm, type TermKind } from './terms.ts'

const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be been before being but by can could did do does for from had has have
  he her here him his how i if in into is it its just let me my no not of on or our please s she should so some t than
  that the their them then there these they this those to us was we were what when where which while who whom why will
  with would you your`
    .split(/\s+/)
    .map(wordTerm),
)

const CHINESE_FILLERS =
  /为什么|是什么|什么时候|什么|怎么样|怎么|怎样|如何|哪[些个里儿一位种年]?|多少|是否|是谁|有没有|请问|帮我|一下|我们|关于|[吗呢谁的了]/g

/** The terms to look for, each with the kind that sets its weight. */
export type Question = Map<number, TermKind>

function termsOf(text: string): Question {
  const terms: Question = new Map()
  const add = (term: number, kind: TermKind): void => {
    if (terms.get(term) !== 'word') terms.set(term, kind)
  }
  const covered = new Uint8Array(text.length)
  for (const { start, end, steps, word } of literalsIn(text)) {
    add(stepTerm(steps.at(-1)!), word ? 'word' : 'pair')
    if (!word) continue
    // The numbers of `7.2.4` would rank `7.4.2` as high, so one light term, for `7.2`, stands in for them.
    covered.fill(1, start, end)
    add(wholeTerm(steps.at(-1)!), 'pair')
    add(steps.length > 1 ? stepTerm(steps.at(-2)!) : wordTerm(word), 'pair')
  }
  scanWords(text, (term, kind, start, end) => {
    if (!covered[start] || !covered[end - 1]) add(term, kind)
  })
  return terms
}

/** Words that only frame a question are left out, unless there is nothing else. */
export function readQuestion(query: string): Question {
  const text = simplified(normalize(query))
  // In a very short query, 的 or 了 is part of the word: 目的, 了解.
  const terms = termsOf(text.length > 3 ? text.replace(CHINESE_FILLERS, ' ') : text)
  for (const term of STOP_WORDS) terms.delete(term)
  return terms.size > 0 ? terms : termsOf(text)
}

const ABOUT_A_DAY = `accomplish anything day decide decision discuss doing done entries everything get go happen journal list
  note progress recap record say show summarize summary talk tell thing up work write`
const ABOUT_A_DAY_IN_CHINESE =
  /发生|事情|记录|日志|总结|回顾|进展|工作|内容|讨论|决定|完成|[那当]天|[早晚]上|[上下]午|[做干事聊说写记我你都有在过啥些]/g

/** Whether `text`, which stood beside a date, asks for no subject: "what did we do", 发生了什么. */
export function asksOnlyWhatHappened(text: string): boolean {
  const terms = termsOf(simplified(normalize(text)).replace(CHINESE_FILLERS, ' ').replace(ABOUT_A_DAY_IN_CHINESE, ' '))
  for (const term of [...STOP_WORDS, ...ABOUT_A_DAY.split(/\s+/).map(wordTerm)]) terms.delete(term)
  return terms.size === 0
}

/** With fewer letters, an unfinished word is looked for in titles only. */
const LETTERS_TO_COMPLETE = 3
const MOST_COMPLETIONS = 4

/** Readings of `query` with its last word taken as unfinished. `complete` gives the known words that start so, the shortest first. */
export function readUnfinished(query: string, complete: (letters: string) => string[]): Question[] {
  const [, before = '', letters] = /^(.*?)([\p{sc=Latin}\d]{2,})$/su.exec(normalize(query).slice(-200)) ?? []
  // The start of a version or an address finds the whole already.
  if (!letters || /\d[.:]$/.test(before)) return []
  const words = letters.length < LETTERS_TO_COMPLETE ? [] : complete(letters.toLowerCase())
  const oneForEachTerm = new Map(words[0]?.length === letters.length ? [] : words.map(word => [wordTerm(word), word]))
  return [
    readQuestion(before).set(prefixTerm(letters.slice(0, 10)), 'word'),
    ...[...oneForEachTerm.values()].slice(0, MOST_COMPLETIONS).map(word => readQuestion(before + word)),
  ]
}
