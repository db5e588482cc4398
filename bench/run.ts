import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { HOSTS, whyUnavailable, type HostName } from '../test/rig/install.ts'
import { benchBrowser } from './browser.ts'
import { benchCli } from './cli.ts'
import { benchDocuments } from './documents.ts'
import { benchEngine } from './engine.ts'
import { benchHooks } from './hooks.ts'
import { takeTextFrom } from './journals.ts'
import { benchLeaks } from './leaks.ts'
import { benchRanking } from './ranking.ts'
import { benchPastSessions } from './past-sessions.ts'
import { benchRecall } from './recall.ts'
import { benchScopes } from './scopes.ts'
import { benchSecrets } from './secrets.ts'
import { benchSessions } from './sessions.ts'
import { readSets } from './sets.ts'
import { benchTokens } from './tokens.ts'
import { benchTurns } from './turns.ts'
import { benchWrites } from './writes.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    sizes: { type: 'string', default: '200,2000,20000,100000' },
    host: { type: 'string' },
  },
})
const [dataFolder] = positionals
const sets = dataFolder ? readSets(dataFolder) : undefined
if (sets) takeTextFrom(sets)
const sizes = values.sizes.split(',').map(Number)
const hosts = HOSTS.filter(host => (values.host ?? host) === host && !whyUnavailable(host))

const onEachHost = (bench: (host: HostName, sizes: number[]) => Promise<void>) => async (): Promise<void> => {
  for (const host of hosts) await bench(host, sizes)
}

const PARTS: Record<string, () => unknown> = {
  recall: () => (sets ? benchRecall(sets) : console.log('\nRecall is not scored: give a folder of labelled sets.')),
  ranking: () => dataFolder && benchRanking(dataFolder),
  secrets: () => benchSecrets(dataFolder),
  tokens: () => benchTokens(hosts),
  engine: () => benchEngine(sizes),
  cli: () => benchCli(sizes),
  hooks: () => benchHooks(sizes),
  documents: () => benchDocuments(sets),
  'past-sessions': () => benchPastSessions(dataFolder),
  scopes: benchScopes,
  writes: () => benchWrites(sizes),
  turns: onEachHost(benchTurns),
  sessions: onEachHost(benchSessions),
  browser: onEachHost(benchBrowser),
  leaks: onEachHost(benchLeaks),
}

const chosen = values.only?.split(',') ?? Object.keys(PARTS)
if (chosen.some(part => !PARTS[part])) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}`)
console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}. The model is scripted, and the text is ${sets ? 'real' : 'generated'}.`,
)
for (const part of chosen) await PARTS[part]!()
