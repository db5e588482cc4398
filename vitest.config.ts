import { defineConfig } from 'vitest/config'

/** A real host or client sends a hint only if it is ready within milliseconds, which a busy machine can miss. */
const retry = 1

export default defineConfig({
  test: {
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['test/{unit,journal,agents}/*.test.ts'],
          exclude: ['test/agents/clients.test.ts'],
          setupFiles: 'test/isolate.ts',
        },
      },
      {
        extends: true,
        test: { name: 'hosts', include: ['test/{host,browser}/*.test.ts'], globalSetup: 'test/rig/setup.ts', retry },
      },
      {
        extends: true,
        test: {
          name: 'agents',
          include: ['test/agents/clients.test.ts'],
          setupFiles: 'test/isolate.ts',
          globalSetup: 'test/agents/rig/setup.ts',
          retry,
        },
      },
    ],
  },
})
