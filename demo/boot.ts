import { join } from 'node:path'
import { Host } from '../test/rig/host.ts'
import { packDaybook } from '../test/rig/install.ts'
import type { HostOptions } from '../test/rig/server.ts'
import { makeSample } from './sample.ts'
import { standIn } from './stand-in.ts'

/** A real host in a throwaway home, with this checkout installed and the sample open. */
export async function bootDemo(options: HostOptions): Promise<{ host: Host; session: string }> {
  const host = new Host(options)
  const root = join(host.root, 'seed-library')
  host.options.plugins = [packDaybook(host.root)]
  await makeSample(root, host.dshHome)
  await host.start()
  // A past session that left no entry, for the search to find.
  if (!options.realModel) {
    host.replies(
      'The printer drops its connection when it sleeps. Switching off Auto Power Off in its menu stops that.',
    )
    await host.prompt(await host.newSession(root), 'The label printer stops answering on its port after lunch. Why?')
  }
  host.script(standIn)
  return { host, session: await host.newSession(root) }
}
