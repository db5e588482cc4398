import type { Context } from '@deepseek-ai/cordis'
import type { Caller } from '../../journal/caller.ts'
import { explain } from '../../shared/words.ts'
import { serveAgents } from './agents.ts'
import { SessionFollower } from './follower.ts'
import { PLUGIN } from './messages.ts'
import { openSession } from './open-session.ts'
import { servePastSessions } from './past-sessions/schedule.ts'
import { serveBrowser } from './releases.ts'
import { Runtime } from './runtime.ts'

/** Starts Daybook in a host. The command's and the browser's code is loaded on first use, so that the host boots without it. */
export function start(ctx: Context, row: unknown): void {
  const runtime = new Runtime(ctx, row)
  const { problems, store, sessions } = runtime
  for (const problem of store.resolve().problems) runtime.report(problem)
  void runtime.remember({ row: row ?? {} })
  serveAgents(runtime)
  problems.attempt('session', () => servePastSessions(runtime))

  ctx.inject(['commands'], ({ commands }) => {
    problems.attempt('command', () =>
      commands.register({
        name: PLUGIN,
        description:
          store.language(store.resolve().settings) === 'zh'
            ? '时钟、固定技能与日志'
            : 'Clock, pinned skills and journal',
        input: { hint: 'search | add | pin | unpin | clock | quiet | sync | help' },
        // What is typed may hold a secret, and the host uploads its log.
        recordInput: false,
        async handler({ agent, rawInput }) {
          try {
            const { runCommand } = await import('./command.ts')
            const session =
              sessions.get(agent.session.id) ?? openSession(runtime, agent, new SessionFollower(ctx, agent.session))
            // The user asks here, and may look for what the model still sees.
            const caller = (): Caller => ({ ...session.caller(), seesTurn: undefined })
            const result = await runCommand(runtime, { ...session, caller }, rawInput)
            session.setReply(result.text)
            return result
          } catch (error) {
            return { kind: 'error', text: explain(error).en }
          } finally {
            runtime.changed()
          }
        },
      }),
    )
  })

  ctx.inject(['connection'], web => {
    problems.attempt('browser', () =>
      serveBrowser(web, PLUGIN, async (payload, signal) =>
        (await import('./browser/serve.ts')).answerBrowser(runtime, payload, signal),
      ),
    )
  })
}
