// Attaches Daybook to each agent's hooks, and takes it off again.
import type { Agent, PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { PastEvent } from '../../session/events.ts'
import { realFolder } from '../../settings/store.ts'
import { answersIn, QUESTION_TOOL } from './answers.ts'
import { SessionFollower } from './follower.ts'
import { promptIn, textOf, toMessage, zoneOf } from './messages.ts'
import { openSession, type OpenSession } from './open-session.ts'
import { filesOf } from './releases.ts'
import type { Runtime } from './runtime.ts'
import { noteChooser } from './step.ts'
import { PromptParts } from './system-prompt.ts'
import { Toolbox } from './toolbox.ts'

const WORK = new Set(['edited', 'committed', 'recorded'])

/** A step whose claimed messages were all taken away makes no request, unless we add to it. */
function makesRequest({ session }: Agent, step: number, claimed: UserMessage[], entering: UserMessage[]): boolean {
  if (step > 1 && claimed.length === 0) return true
  return entering.some(
    message => promptIn(message, session.header) !== undefined || claimed.some(({ id }) => id === message.id),
  )
}

/** Listeners go on the agent's own context: only there do they see what the host's clock adds to the same step. */
function attach(runtime: Runtime, session: OpenSession, follower: SessionFollower): () => void {
  const { agent, problems } = session
  const toolbox = new Toolbox(runtime, session, () => follower.state.past.kindsSent)
  const prompt = new PromptParts(runtime.ctx, session)
  const notes = noteChooser(runtime.ctx, { session, follower, prompt, toolbox })
  const syncTools = (): void => problems.attempt('tools', () => toolbox.sync())

  const disposers = [
    () => toolbox.dispose(),
    ...(problems.attempt('prompt', () => prompt.reserve()) ?? []),
    agent.ctx.on('agent/status', ({ agent: subject, status }) => {
      if (subject === agent && status === 'running') syncTools()
    }),
    agent.ctx.on(
      'system-prompt/assemble',
      async (_, { agent: subject }, next) => {
        const assembly = await next()
        if (subject !== agent) return assembly
        await problems.attemptAsync('guide', () => toolbox.syncGuide())
        return (await problems.attemptAsync('prompt', () => prompt.extend(assembly))) ?? assembly
      },
      { prepend: true },
    ),
    agent.ctx.on(
      'agent/pre-step',
      async ({ agent: subject, messages: claimed, turn, step, signal }, next): Promise<PreStepDecision> => {
        const decision = await next()
        if (
          subject !== agent ||
          decision.kind !== 'enter' ||
          signal.aborted ||
          !makesRequest(agent, step, claimed, decision.messages)
        )
          return decision
        const added = await problems.attemptAsync('session', () => notes.beforeStep(turn, step, decision.messages))
        return added?.length
          ? { ...decision, messages: [...decision.messages, ...added.map(note => toMessage(note, agent.session))] }
          : decision
      },
      { prepend: true },
    ),
    agent.ctx.on('agent/turn-stopping', ({ agent: subject, signal }) =>
      problems.attemptAsync('nudges', () => {
        for (const note of subject === agent && !signal.aborted ? notes.atTurnEnd() : [])
          agent.steer(toMessage(note, agent.session))
      }),
    ),
    agent.ctx.on('tools/result', (exec, result) => {
      if (exec.agent !== agent) return
      syncTools()
      if (exec.name === QUESTION_TOOL) void notes.hearWishes(answersIn(textOf(result.content)))
      problems.attempt('files', () =>
        follower.add(
          filesOf(exec, result).map(({ path, named }) => ({ type: 'file-used', name: named, path: realFolder(path) })),
        ),
      )
    }),
  ]
  syncTools()
  return () => disposers.forEach(dispose => dispose())
}

/** Serves every agent of the host until it or the plugin is disposed. */
export function serveAgents(runtime: Runtime): void {
  const { ctx, sessions, problems } = runtime
  /** By session id. */
  const served = new Map<string, { session: OpenSession; follower: SessionFollower; detach(): void }>()
  const release = (agent: Agent): void => {
    const { id } = agent.session
    if (served.get(id)?.session.agent !== agent) return
    problems.attempt('session', served.get(id)!.detach)
    served.delete(id)
    sessions.delete(id)
  }
  const serve = (agent: Agent): void =>
    problems.attempt('session', () => {
      const { id } = agent.session
      const earlier = served.get(id)?.session.agent
      if (earlier === agent) return
      if (earlier) release(earlier)
      const follower = new SessionFollower(ctx, agent.session)
      const session = openSession(runtime, agent, follower)
      served.set(id, { session, follower, detach: attach(runtime, session, follower) })
      sessions.set(id, session)
    })
  /** What a subagent does is also the work of the sessions above it, whose logs never show it. */
  const creditParents = ({ agent, isSubagent }: OpenSession, work: PastEvent[]): void => {
    const parent = isSubagent && served.get(agent.session.header.parentSession ?? '')
    if (!parent) return
    parent.follower.add(work)
    creditParents(parent.session, work)
  }

  ctx.on('agent/created', ({ agent }) => serve(agent))
  ctx.on('agent/disposed', ({ agent }) => release(agent))
  ctx.on('skills/change', () => void runtime.skillsVersion++)
  ctx.on('session/event', ({ id }, row) => {
    const one = served.get(id)
    one?.session.problems.attempt('log', () => {
      const work = one.follower.follow(row).filter(event => WORK.has(event.type))
      if (work.length > 0) creditParents(one.session, work)
      const timeZone = row.type === 'agent/inbox/spliced' && row.data.inserted.map(zoneOf).findLast(Boolean)
      if (timeZone) void runtime.remember({ timeZone })
    })
  })
  // What is registered on an agent outlives the plugin.
  ctx.effect(() => () => served.forEach(({ session }) => release(session.agent)))
  // Added to a running host, Daybook hears of no agent that exists already.
  ctx.agents.list().forEach(serve)
}
