import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { HOSTS, installHost, packDaybook, whyUnavailable } from './install.ts'

export default function setup({ provide }: TestProject): () => void {
  for (const host of HOSTS) {
    const reason = whyUnavailable(host)
    if (reason && process.env.CI) throw new Error(reason)
    if (reason) console.warn(`Skipping the tests on ${host}: ${reason}`)
    else installHost(host)
  }
  const dir = mkdtempSync(join(tmpdir(), 'daybook-pack-'))
  provide('tarball', packDaybook(dir))
  return () => rmSync(dir, { recursive: true })
}
