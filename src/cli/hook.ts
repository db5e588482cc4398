// Starts an agent's hook.
import { dirname, join } from 'node:path'
import { exitIfNodeIsOld } from '../shared/node-version.ts'
import { requireCompiled } from './compiled-script.ts'

exitIfNodeIsOld()
const { runHook } = requireCompiled<typeof import('../hosts/agents/hook/main.ts')>(
  join(__dirname, 'parts', 'hook.cjs'),
  // Beside the launcher.
  join(dirname(process.argv[1]!), 'hook.v8'),
)
void runHook(process.argv[3] ?? '')
