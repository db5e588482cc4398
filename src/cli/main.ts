#!/usr/bin/env node
// Starts the command line.
import module from 'node:module'
import { join } from 'node:path'
import { dshHome } from '../settings/dsh-home.ts'
import { isUsableNode } from '../shared/node-version.ts'
import { requireCompiled } from './compiled-script.ts'

const { execPath, versions } = process
if (!isUsableNode(versions.node)) {
  console.error(`Daybook needs Node 26 or later, and ${execPath} is ${versions.node}.`)
  console.error(`Daybook 需要 Node 26 或更高版本，而 ${execPath} 是 ${versions.node}。`)
  process.exit(1)
}
// For the parts that only some commands load.
module.enableCompileCache()
const { runProgram } = requireCompiled<typeof import('./program.ts')>(
  join(import.meta.dirname, 'cli', 'program.cjs'),
  join(dshHome(), 'daybook', 'cli.v8'),
)
await runProgram()
