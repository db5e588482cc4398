// What the model is told to do about the journal.
import type { Caller } from '../journal/caller.ts'
import type { Place } from '../journal/location/locate.ts'
import { ownFrame } from './frame.ts'

/** Has the model ask whether to start a journal, and say all that a yes brings. */
export const consentText = ({ dir }: Place, { settings }: Caller): string =>
  ownFrame(
    `This workspace has no journal. Ask the user once, in their language, whether to keep one: dated Markdown notes of decisions that later sessions can search. ` +
      `Say that it creates ${dir}${settings['journal.git'] ? " (its own git repository, kept out of the project's)" : ''} and .dsh/log-system.json` +
      `${settings['journal.sessions'] === 'off' ? '' : ", and makes this project's past sessions searchable too"}. ` +
      `Pass the answer to annals_init. Do their task either way.`,
  )

const READING = 'This workspace has a journal. Search it before redoing work or answering about the past.'

/** When to search and, if the session can write, what to record. */
export const rulesText = ({ folder }: Place, writable: boolean): string =>
  ownFrame(
    writable
      ? `${READING} Without asking, annals_write decisions and why, pitfalls, deliverables and unfinished work; nothing routine. ` +
          `If one changes, pass replaces. Use the user's language, and backticks for paths. Never edit ${folder}/. 记一下: record now; 简单记: briefly; 详细记: in detail.`
      : READING,
  )
