import type { Context } from '@deepseek-ai/cordis'
import { start } from './hosts/dsh/start.ts'

/** The plugin's name in DSH. */
export const name = 'daybook'

/** Everything else is optional: a name that a profile lacks would leave the plugin waiting for ever. */
export const inject = ['agents']

/** DSH calls this to start the plugin. */
export function apply(ctx: Context, config: unknown): void {
  try {
    start(ctx, config)
  } catch (error) {
    // A throw here would stop rc.8 from booting.
    console.error('daybook: could not start', error)
  }
}
