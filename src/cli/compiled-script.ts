// Runs a bundle with V8's code from an earlier run, since compiling it takes longer than most runs.
// Node's own cache would lack the functions that are compiled on their first call.
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Script } from 'node:vm'
import { crc32 } from 'node:zlib'

/** A run that compiled this many more bytes is kept in place of the earlier. */
const GROWTH = 10_000
/** Each command runs other functions, so this share of the runs may add their own. */
const SAVING_SHARE = 0.2
/** They start the file, and keep the code after them aligned. */
const CHECKSUM_BYTES = 8

/** Built-in modules that are slow to load, and of which the bundles only call functions. */
const SELDOM_USED = /^node:(?:child_process|crypto|fs\/promises|stream\/consumers|querystring)$/

/** A stand-in for the module `id`, which loads it at the first use. */
function loadedOnUse(id: string): object {
  let loaded: object | undefined
  const proxy = new Proxy({}, { get: (_, name) => Reflect.get((loaded ??= process.getBuiltinModule(id)!), name) })
  // A bundled `import()` copies the module's own names, of which a stand-in has none, and keeps its prototype.
  return Object.create(proxy)
}

/** V8 crashes on code that is damaged, or is from another release of Node. Of the source it checks only the length. */
const checksumOf = (code: Buffer, signature: string): number => crc32(code, crc32(signature))

function keptCode(path: string, signature: string): Buffer | undefined {
  try {
    const kept = readFileSync(path)
    const code = kept.subarray(CHECKSUM_BYTES)
    return kept.readUInt32LE() === checksumOf(code, signature) ? code : undefined
  } catch {
    return undefined
  }
}

function keepCode(path: string, code: Buffer, signature: string): void {
  const [temporary, checksum] = [`${path}.${process.pid}`, Buffer.alloc(CHECKSUM_BYTES)]
  checksum.writeUInt32LE(checksumOf(code, signature))
  try {
    writeFileSync(temporary, Buffer.concat([checksum, code]))
    renameSync(temporary, path)
  } catch {
    if (existsSync(temporary)) rmSync(temporary, { force: true })
  }
}

/** The exports of the CommonJS bundle at `path`. Its code is kept in `cachePath`, if that file's folder exists. */
export function requireCompiled<Exports>(path: string, cachePath: string): Exports {
  const { size, ctimeMs } = statSync(path)
  const signature = [size, ctimeMs, process.version, process.arch, process.execPath].join()
  const cachedData = keptCode(cachePath, signature)
  const source = `(function(exports,require,__filename){${readFileSync(path, 'utf8')}\n})`
  const script = new Script(source, { filename: path, cachedData })
  const kept = script.cachedDataRejected ? undefined : cachedData
  if (!kept || Math.random() < SAVING_SHARE) {
    process.on('exit', () => {
      const code = script.createCachedData()
      if (!kept || code.length >= kept.length + GROWTH) keepCode(cachePath, code, signature)
    })
  }
  const [require, exports] = [createRequire(path), {}]
  // The parts that the bundle loads later require it in turn.
  require.cache[path] = { exports, loaded: true } as NodeJS.Module
  script.runInThisContext()(exports, (id: string) => (SELDOM_USED.test(id) ? loadedOnUse(id) : require(id)), path)
  return exports as Exports
}
