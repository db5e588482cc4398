// What the settings page asks about documents, past sessions and other agents.
import * as v from 'valibot'
import { addDocuments, documentsStatus, removeDocuments } from '../../../recall/documents/manage.ts'
import { chooseSessions, leaveOutSession, leftOutSessions, takeBackSession } from '../../../recall/sessions/consent.ts'
import { AGENT_NAMES } from '../../agents/connections.ts'
import { connectAgent } from '../../agents/setup/connect.ts'
import { showConnect } from '../../agents/setup/display.ts'
import { agentStatuses } from '../../agents/setup/health.ts'
import { callerOf, changing, homeCallerOf, method } from './request.ts'

const path = v.string()
const session = v.string()

/** The pages' calls for what is searched beside entries. */
export const SOURCE_METHODS = {
  documents: method({}, request => documentsStatus(callerOf(request))),
  addDocuments: changing({ path }, (request, given) => addDocuments(callerOf(request), given.path)),
  removeDocuments: changing({ path }, (request, given) => removeDocuments(callerOf(request), given.path)),

  sessions: method({}, async request => {
    const caller = callerOf(request)
    const coverage = await chooseSessions(caller)
    return { coverage, leftOut: coverage.state === 'on' ? await leftOutSessions(caller) : [] }
  }),
  searchSessions: changing({}, request => chooseSessions(callerOf(request), 'on')),
  leaveOut: changing({ session }, (request, given) => leaveOutSession(callerOf(request), given.session)),
  takeBack: changing({ session }, (request, given) => takeBackSession(callerOf(request), given.session)),

  agents: method({}, request => agentStatuses(homeCallerOf(request))),
  connect: changing(
    { agent: v.picklist(AGENT_NAMES), remove: v.boolean(), preview: v.boolean() },
    async (request, { agent, ...options }) =>
      showConnect(await connectAgent(homeCallerOf(request), agent, options), request.language),
  ),
}
