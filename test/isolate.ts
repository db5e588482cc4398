// Keeps the developer's own git and DSH settings out of the tests, and the tests out of them.
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll } from 'vitest'
import { removeFolder } from './rig/remove.ts'

const home = mkdtempSync(join(tmpdir(), 'daybook-home-'))
afterAll(() => removeFolder(home, { force: true }))
Object.assign(process.env, {
  HOME: home,
  USERPROFILE: home,
  XDG_CONFIG_HOME: home,
  DSH_HOME: home,
  GIT_CONFIG_NOSYSTEM: '1',
  LC_ALL: 'C.UTF-8',
  TZ: 'UTC',
})
fc.configureGlobal({ seed: 20_270_102, numRuns: 300 })
