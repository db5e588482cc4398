// Parts a question into the words to look for and the days that it names.
import { asksOnlyWhatHappened, readQuestion, type Question } from '../search/question.ts'
import type { Search } from '../search/search.ts'
import { datesNamedIn, mayNameDates } from '../shared/dates/in-text.ts'

const questionsOf = (wordings: string[], typing: boolean): Pick<Search, 'questions' | 'unfinished'> => ({
  questions: wordings.map(readQuestion),
  ...(typing && { unfinished: wordings[0] }),
})

function termsBeside(wording: string, rest: string): Question {
  const others = readQuestion(rest)
  return new Map([...readQuestion(wording)].filter(([term]) => !others.has(term)))
}

/** What to search for, given the wordings of one question. With `typing`, the first one's last word may be unfinished. */
export function wordingsToSearch(wordings: string[], typing: boolean, today: () => string): Omit<Search, 'limit'> {
  const read = wordings.some(mayNameDates) ? wordings.map(text => ({ text, ...datesNamedIn(text, today()) })) : []
  const dated = read.filter(({ spans }) => spans.length > 0)
  if (dated.length === 0) return questionsOf(wordings, typing)
  const onlyDays = dated.some(({ rest }) => asksOnlyWhatHappened(rest))
  // "Yesterday" in another day's text is another day.
  const spelled = dated.filter(({ text, rest }) => onlyDays || text.replace(/\D/g, '') !== rest.replace(/\D/g, ''))
  return {
    ...questionsOf(onlyDays ? [] : read.map(({ rest }) => rest), typing),
    named: {
      spans: dated.flatMap(({ spans }) => spans),
      yearless: dated.flatMap(({ yearless }) => yearless),
      words: spelled.map(({ text, rest }) => termsBeside(text, rest)),
    },
  }
}
