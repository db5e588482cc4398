#!/usr/bin/env node
// Starts the command line.
import module from 'node:module'
import { join } from 'node:path'
import { dshHome } from '../settings/dsh-home.ts'
import { exitIfNodeIsOld } from '../shared/node-version.ts'
import { requireCompiled } from './compiled-script.ts'

exitIfNodeIsOld()
// For the parts that only some commands load.
module.enableCompileCache()
const { runProgram } = requireCompiled<typeof import('./program.ts')>(
  join(import.meta.dirname, 'cli', 'program.cjs'),
  join(dshHome(), 'daybook', 'cli.v8'),
)
await runProgram()
