import { chooseSessions } from '../../../recall/sessions/consent.ts'
import { showSessions } from '../../../recall/sessions/display.ts'
import type { Verb } from './verb.ts'

/** `/daybook sessions [on|off]`. */
export const sessions: Verb = async ({ caller, text }) =>
  text === '' || text === 'on' || text === 'off'
    ? showSessions(await chooseSessions(caller, text || undefined), '/daybook sessions')
    : undefined
