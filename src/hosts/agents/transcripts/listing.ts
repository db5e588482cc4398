// Lists a connected agent's transcripts. Their headers are remembered, so that only a changed file is opened for one.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { JsonFile } from '../../../settings/json-file.ts'
import { shouldYield, yieldToEventLoop } from '../../../shared/event-loop.ts'
import { errorCode, replaceFile, signatureAt } from '../../../shared/files.ts'
import { agentsFolder, connectionOf, type AgentName } from '../connections.ts'
import { CLAUDE_CODE } from './claude-code.ts'
import { CODEX } from './codex.ts'
import type { Header, Transcript, TranscriptFormat } from './format.ts'
import { rowsFrom } from './rows.ts'

/** Each agent's format. */
export const FORMATS: Record<AgentName, TranscriptFormat> = { 'claude-code': CLAUDE_CODE, codex: CODEX }

/** How a file begins, while it has this signature. One without a header is `strange` if it has rows of an unknown form. */
type Beginning = (Header | { strange: boolean }) & { signature: string }

const ROWS_FOR_HEADER = 200

/** Where the headers are remembered. The file can be deleted. */
export const headersPath = (home: string, agent: AgentName): string =>
  join(agentsFolder(home), `${agent}-transcripts.json`)

function filesIn(dir: string, depth: number): string[] {
  try {
    return readdirSync(dir).flatMap(name =>
      /\.jsonl(?:\.zst)?$/.test(name) ? join(dir, name) : depth > 0 ? filesIn(join(dir, name), depth - 1) : [],
    )
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'].includes(errorCode(error))) return []
    throw error
  }
}

function headerOf(path: string, format: TranscriptFormat): Beginning {
  const headless = { signature: signatureAt(path), strange: false }
  let rows = 0
  for (const [row] of rowsFrom(path, 0)) {
    const header = format.headerIn(row, path)
    if (header) return { ...header, signature: headless.signature }
    headless.strange ||= !format.isBookkeeping(row)
    if (++rows === ROWS_FOR_HEADER) break
  }
  // A file that is no longer made of JSON lines, such as a compressed one.
  return rows === 0 ? { ...headless, strange: statSync(path).size > 0 } : headless
}

/** An agent's transcripts, without those of subagents. */
export interface TranscriptList {
  transcripts: Transcript[]
  /** The files that name no session in a known way. */
  strange: string[]
  /** Whether every file was looked at. */
  complete: boolean
}

/** The transcripts of every connected profile. After `deadline`, by `performance.now()`, no new file is opened. */
export async function listTranscripts(home: string, agent: AgentName, deadline = Infinity): Promise<TranscriptList> {
  const format = FORMATS[agent]
  const folders = new Set(connectionOf(home, agent).profiles.map(({ folder }) => folder))
  const paths = [...folders].flatMap(folder => filesIn(join(folder, format.folder), format.depth))
  const known = new JsonFile(headersPath(home, agent)).read() as Record<string, Beginning | undefined>
  const headers: typeof known = {}
  const list: TranscriptList = { transcripts: [], strange: [], complete: true }
  let changed = Object.keys(known).length !== paths.length
  // Codex's latest come last.
  for (const path of paths.toReversed()) {
    let header = known[path]
    try {
      if (header?.signature !== signatureAt(path)) {
        if (performance.now() > deadline) {
          list.complete = false
          continue
        }
        header = headerOf(path, format)
        changed = true
        if (shouldYield()) await yieldToEventLoop()
      }
    } catch {
      if (existsSync(path)) list.strange.push(path)
      continue
    }
    headers[path] = header
    if ('id' in header && !header.subagent) list.transcripts.push({ ...header, path })
    else if ('strange' in header && header.strange) list.strange.push(path)
  }
  if (changed) await replaceFile(headersPath(home, agent), JSON.stringify(headers), { flush: false, mode: 0o600 })
  return list
}
