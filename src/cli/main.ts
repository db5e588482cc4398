#!/usr/bin/env node
import module from 'node:module'

// Compiling takes longer than most commands. Node 20 lacks this cache.
module.enableCompileCache?.()
await import('./program.ts')
