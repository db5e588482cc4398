import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cachingReader, replaceFile } from '../../src/shared/files.ts'
import { folder, put } from '../support.ts'

test('a small file is parsed again while it is new, and then only when it changes', async () => {
  const dir = folder({ a: 'one' })
  const path = join(dir, 'a')
  const read = cachingReader(text => ({ text }))
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  expect(read(path)).not.toBe(read(path))
  vi.setSystemTime(Date.now() + 60_000)
  expect(read(path)).toBe(read(path))
  await replaceFile(path, 'two')
  expect(read(path).text).toBe('two')
  put(dir, { a: 'three' })
  expect(read(path).text).toBe('three')
  rmSync(path)
  expect(read(path).text).toBeUndefined()
})
