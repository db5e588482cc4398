// Describes a step of DSH to `session/`, which chooses its notes.
import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import { quietAfter } from '../../session/quiet.ts'
import { turnChangedFiles } from '../../session/nudges.ts'
import { stepNotes, turnEndNotes, type Recipient } from '../../session/step.ts'
import type { Note } from '../../shared/note.ts'
import { lateAnswersIn } from './answers.ts'
import type { SessionFollower } from './follower.ts'
import { HOST_CLOCK } from './log-events.ts'
import { promptIn } from './messages.ts'
import type { OpenSession } from './open-session.ts'
import { optionalService } from './releases.ts'
import { senderOf } from './sender.ts'
import type { PromptParts } from './system-prompt.ts'
import type { Toolbox } from './toolbox.ts'

const PREDECESSOR_CLOCKS = new Set(['time-inject', 'time-stamp'])

interface Parts {
  session: OpenSession
  follower: SessionFollower
  prompt: PromptParts
  toolbox: Toolbox
}

interface NoteChooser {
  /** `entering` are the messages that the step adds. */
  beforeStep(turn: number, step: number, entering: Message[]): Promise<Note[]>
  atTurnEnd(): Note[]
  /** Takes in a wish for privacy among these words of the user. */
  hearWishes(said: { text: string }[]): Promise<void>
}

/** Chooses the notes of one agent. */
export function noteChooser(ctx: Context, { session, follower, prompt, toolbox }: Parts): NoteChooser {
  const { agent, problems, isSubagent } = session
  let predecessorClockTurn: number | undefined

  const recipient = (): Recipient => ({
    caller: session.caller(),
    isSubagent,
    quiet: problems.attempt('quiet', session.quiet) ?? { kind: 'wish', sentences: [] },
    canAsk: optionalService(ctx, 'connection') !== undefined && toolbox.has('annals_init'),
    canWrite: toolbox.has('annals_write'),
    otherNudges: toolbox.shared,
  })

  async function hearWishes(said: { text: string }[]): Promise<void> {
    await problems.attemptAsync('saveQuiet', async () => {
      const messages = said.map(({ text }) => text)
      const quiet = quietAfter(session.quiet(), messages)
      if (quiet !== session.quiet()) await session.setQuiet(quiet)
    })
  }

  return {
    hearWishes,
    async beforeStep(turn, step, entering) {
      await problems.attemptAsync('log', () => follower.catchUp())
      follower.readContext(entering)
      const prompts = entering.flatMap(message => {
        const text = promptIn(message, agent.session.header)
        return text === undefined ? [] : [{ text, sentAt: follower.sentAt(message) ?? Date.now() }]
      })
      // A subagent's prompts are a model's words.
      if (!isSubagent) await hearWishes([...prompts, ...entering.flatMap(lateAnswersIn)])
      const senders = entering.map(senderOf)
      if (senders.some(sender => PREDECESSOR_CLOCKS.has(sender))) predecessorClockTurn = turn
      const { state } = follower
      const { notes, events } = await stepNotes(state, {
        ...recipient(),
        opensTurn: step === 1,
        prompts,
        hostClockSpeaks: senders.includes(HOST_CLOCK),
        otherClock: predecessorClockTurn === turn || (prompt.foreignDate && !!state.visible.dateLine),
        pins: () => prompt.livePins(),
        attempt: (feature, work) => problems.attemptAsync(feature, work),
      })
      follower.add(events)
      return notes
    },
    atTurnEnd: () => (turnChangedFiles(follower.state.work) ? turnEndNotes(follower.state, recipient()) : []),
  }
}
