import type { Context } from '@deepseek-ai/cordis'
import { start } from './hosts/dsh/start.ts'

export const name = 'daybook'

/** Everything else is optional: a name that a profile lacks would leave the plugin waiting for ever. */
export const inject = ['agents']

export function apply(ctx: Context, config: unknown): void {
  try {
    start(ctx, config)
  } catch (error) {
    // A throw here would stop rc.8 from booting.
    console.error('daybook: could not start', error)
  }
}
