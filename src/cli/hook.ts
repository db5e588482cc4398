// Starts an agent's hook. Compiling it takes longer than running it, so V8's code is kept from an earlier run.
// Node's own cache would lack the functions that are compiled on their first call, and Node 20 has none.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'

const path = join(__dirname, 'parts', 'hook.cjs')
/** Beside the launcher. */
const cachePath = join(dirname(process.argv[1]!), 'hook.v8')
const { size, ctimeMs } = statSync(path)
/** V8 checks its own version, but of the source only the length. */
const signature = Buffer.from(`${size} ${ctimeMs}\n`)
/** A run that compiled this many more bytes is kept in place of the earlier. */
const GROWTH = 10_000

function keptCode(): Buffer | undefined {
  try {
    const kept = readFileSync(cachePath)
    return kept.subarray(0, signature.length).equals(signature) ? kept.subarray(signature.length) : undefined
  } catch {
    return undefined
  }
}

const cachedData = keptCode()
const script = new Script(`(function(exports,require){${readFileSync(path, 'utf8')}\n})`, {
  filename: path,
  cachedData,
})

function keepCode(): void {
  const [code, temporary] = [script.createCachedData(), `${cachePath}.${process.pid}`]
  if (cachedData && !script.cachedDataRejected && code.length < cachedData.length + GROWTH) return
  try {
    writeFileSync(temporary, Buffer.concat([signature, code]))
    renameSync(temporary, cachePath)
  } catch {
    rmSync(temporary, { force: true })
  }
}

/** Built-in modules that are slow to load, and of which the script only calls functions. */
const SELDOM_USED = /^node:(?:child_process|crypto|zlib|stream\/consumers|querystring)$/

const requireOnUse = (id: string): unknown =>
  SELDOM_USED.test(id) ? new Proxy({}, { get: (_, name) => require(id)[name] }) : require(id)

const hook = {} as typeof import('../hosts/agents/hook/main.ts')
script.runInThisContext()(hook, requireOnUse)
// Each kind of event runs other functions, so now and then a run adds its own.
if (!cachedData || script.cachedDataRejected || process.pid % 10 === 0) process.on('exit', keepCode)
void hook.runHook(process.argv[3] ?? '')
