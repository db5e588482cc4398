// The user's answers to the model's questions. DSH logs them as a tool's result or, when they come late, as a message.
import type { Message } from '@deepseek-ai/dsh-llm'
import * as v from 'valibot'
import { textOf } from './messages.ts'
import { senderOf } from './sender.ts'

/** The tool with which the model asks. */
export const QUESTION_TOOL = 'ask_user_question'

const ASKED = v.object({ questions: v.array(v.object({ id: v.string(), question: v.string() })) })
const ANSWERED = v.object({
  answers: v.array(v.object({ id: v.string(), selected: v.array(v.string()), custom: v.optional(v.string(), '') })),
})

function parsed<S extends v.GenericSchema>(schema: S, given: unknown): v.InferOutput<S> | undefined {
  const result = v.safeParse(typeof given === 'string' ? v.pipe(v.string(), v.parseJson(), schema) : schema, given)
  return result.success ? result.output : undefined
}

/** What the user chose and typed. The question is empty where it is not known. */
export interface Answer {
  question: string
  text: string
}

/** The answers in the tool's `result`, to the questions in the arguments `asked`. */
export function answersIn(result: string, asked?: unknown): Answer[] {
  const answers = (result.startsWith('{') && parsed(ANSWERED, result)?.answers) || []
  return answers
    .map(({ id, selected, custom }) => ({
      question: parsed(ASKED, asked)?.questions.find(one => one.id === id)?.question ?? '',
      text: [...selected, custom].join('\n').trim(),
    }))
    .filter(({ text }) => text)
}

/** The answers in `message`, if it brings them after the tool has stopped waiting. */
export function lateAnswersIn(message: Message): Answer[] {
  if (senderOf(message) !== 'user-question-reply') return []
  const text = textOf(message.content)
  return answersIn(text, text)
}
