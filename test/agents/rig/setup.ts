import type { TestProject } from 'vitest/node'
import { installClients, type Programs } from './install.ts'

declare module 'vitest' {
  interface ProvidedContext {
    clients?: Programs
  }
}

/** The clients are required in CI. Elsewhere their tests are skipped, with the reason. */
export default async function setup({ provide }: TestProject): Promise<void> {
  try {
    provide('clients', await installClients())
  } catch (error) {
    if (process.env.CI) throw error
    console.warn(`Skipping the tests on Claude Code and Codex: ${(error as Error).message}`)
  }
}
