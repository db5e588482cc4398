// Asks each feature for the notes that a step lacks.
import type { Message } from '@deepseek-ai/dsh-llm'
import { clockNotes } from '../../clock/readings.ts'
import type { Caller } from '../../journal/caller.ts'
import { hintNotes, openingNotes, type JournalStep } from '../../session/journal-notes.ts'
import { asksForQuiet, quietNotes } from '../../session/quiet.ts'
import { pinNotes } from '../../pins/due.ts'
import type { Note } from '../../shared/note.ts'
import { senderOf } from './sender.ts'
import type { Companion } from './companion.ts'
import { isHuman, textOf } from './messages.ts'
import { optionalService } from './releases.ts'
import type { PromptParts } from './system-prompt.ts'
import type { Toolbox } from './toolbox.ts'
import { HOST_CLOCK } from './visible.ts'

const FOREIGN_CLOCKS = new Set(['time-inject', 'time-stamp'])

export interface Step {
  turn: number
  step: number
  entering: Message[]
}

export class StepNotes {
  #companion: Companion
  #prompt: PromptParts
  #toolbox: Toolbox
  #foreignClockTurn?: number

  constructor(companion: Companion, prompt: PromptParts, toolbox: Toolbox) {
    this.#companion = companion
    this.#prompt = prompt
    this.#toolbox = toolbox
  }

  async before(step: Step): Promise<Note[]> {
    const companion = this.#companion
    const { problems, agent } = companion
    const caller = companion.caller()
    companion.visible = companion.visible.updated(agent.session, step.entering)
    const clock = problems.attempt('clock', () => this.#clock(step, caller))
    const pins = await problems.attemptAsync('pins', async () =>
      pinNotes(await this.#prompt.livePins(), companion.visible.skills),
    )
    const journal = await problems.attemptAsync('journal', () => this.#journal(step, caller))
    return [clock, pins, journal].flatMap(notes => notes ?? [])
  }

  /** A reminder worth one more request, if the turn is about to end on unrecorded work. */
  async atTurnEnd(): Promise<Note[]> {
    const companion = this.#companion
    const notes = companion.history.work.closingReminder(companion.settings['journal.reminder'])
    if (notes.length === 0) return []
    const caller = companion.caller()
    const hasJournal =
      companion.wants('journal', caller.settings) &&
      ['enabled', 'automatic'].includes(companion.journal(caller).place.consent)
    return hasJournal && this.#mayRemind(caller) && !(await companion.isQuiet()) ? notes : []
  }

  #clock({ turn, step, entering }: Step, { settings, now, zone, language }: Caller): Note[] {
    const { history, visible } = this.#companion
    const senders = entering.map(senderOf)
    if (senders.some(sender => FOREIGN_CLOCKS.has(sender))) this.#foreignClockTurn = turn
    const foreign = this.#foreignClockTurn === turn || (this.#prompt.foreignDate && visible.dateLine)
    if (foreign || !this.#companion.wants('clock', settings)) return []
    const arrivals = entering.filter(isHuman).map(message => history.arrivalOf(message) ?? now)
    const humanTimes = [history.humanAt, ...arrivals]
    return clockNotes({
      now,
      zone: zone(),
      language,
      style: settings['clock.style'],
      refreshMinutes: settings['clock.refreshMinutes'],
      opensTurn: step === 1,
      human: arrivals.length > 0,
      humanAt: humanTimes.at(-1),
      previousHumanAt: humanTimes.at(-2),
      lastMessageAt: history.lastMessageAt,
      lastReadingAt: history.lastReadingAt,
      seenDay: visible.notes.get('clock'),
      seenDateLine: visible.dateLine,
      host: visible.hostReading && { ...visible.hostReading, fresh: senders.includes(HOST_CLOCK) },
    })
  }

  async #journal({ entering }: Step, caller: Caller): Promise<Note[]> {
    const companion = this.#companion
    const { history, visible, isSubagent, runtime, problems, newFiles } = companion
    const said = entering.filter(isHuman).map(message => textOf(message.content))
    if (!isSubagent && said.some(asksForQuiet)) await companion.setQuiet(true)
    const quiet = await companion.isQuiet()
    const wish = quietNotes(quiet, visible.notes.get('quiet'))
    // A subagent without the journal's notes can still write.
    if (!companion.wants('journal', caller.settings)) return this.#toolbox.has('annals_write') ? wish : []

    const journal = companion.journal(caller)
    const hasUi = optionalService(runtime.ctx, 'connection') !== undefined
    const mayAsk =
      hasUi &&
      !isSubagent &&
      !quiet &&
      !caller.readOnly &&
      this.#toolbox.has('annals_init') &&
      !history.told.has('consent')
    const step: JournalStep = {
      caller,
      journal,
      seen: visible.notes,
      seenIds: visible.ids,
      mayAsk,
      messages: said,
      userWritesCjk: history.userWritesCjk,
      newFiles,
    }
    const opening = await openingNotes(step)
    if (journal.place.consent === 'undecided' || journal.place.consent === 'declined') return opening
    const hints = quiet ? [] : await problems.attemptAsync('hints', () => hintNotes(step, opening))
    const reminder =
      !quiet && this.#mayRemind(caller) ? history.work.ridingReminder(caller.settings['journal.reminder']) : []
    return [...opening, ...wish, ...(hints ?? []), ...reminder]
  }

  #mayRemind({ readOnly }: Caller): boolean {
    return !readOnly && this.#toolbox.has('annals_write') && !this.#toolbox.shared
  }
}
