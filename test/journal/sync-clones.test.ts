import { readdirSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { forgetEntry } from '../../src/journal/forget.ts'
import { keepEntry } from '../../src/journal/keep.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { put } from '../support.ts'
import { bare, machine, sync } from './sync-support.ts'

/** Renumbers each list as formatters do: all ones, or counting up. */
function format(clone, pick) {
  for (const name of readdirSync(clone.dir).filter(file => /^\d.*\.md$/.test(file))) {
    let next = 0
    const text = clone.read(`daybook/${name}`).replace(/^\d+\. /gm, () => `${pick % 2 ? 1 : ++next}. `)
    put(clone.dir, { [name]: text })
  }
}

test('three clones that write, correct, keep, forget, format and sync in any order end identical, with every entry once', async () => {
  const actions = ['write', 'write', 'write', 'correct', 'sync', 'sync', 'sync', 'tomorrow', 'keep', 'forget', 'format']
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...actions), fc.nat()), { minLength: 25, maxLength: 35 })
  const run = async script => {
    const [remote, clones] = [bare(), [machine(), machine(), machine()]]
    const [written, kept, forgotten] = [new Map(), new Set(), new Set()]
    for (const [at, [who, action, pick]] of script.entries()) {
      const clone = clones[who]
      const known = await clone.all()
      const old = known[pick % known.length]
      if (action === 'sync') await sync(clone, remote)
      else if (action === 'tomorrow') clone.now += 86_400_000
      else if (action === 'write' || !old) written.set((await clone.write(`T${at}`, 'x')).entry.title, undefined)
      else if (action === 'correct')
        written.set((await clone.write(`T${at}`, 'x', { replaces: old.id })).entry.title, old.title)
      else if (action === 'format') format(clone, pick)
      else if (action === 'forget') await forgetEntry(clone.caller(), old.id).then(() => forgotten.add(old.title))
      else if (!old.replacedBy) await keepEntry(clone.caller(), old.id, true).then(() => kept.add(old.title))
    }
    for (const clone of [...clones, ...clones]) await sync(clone, remote)
    const [first, ...others] = await Promise.all(clones.map(clone => clone.all()))
    expect(others).toEqual([first, first])
    expect(first.filter(hit => /[a-z]$/.test(hit.id))).toEqual([])
    const remaining = [...written].filter(([title]) => !forgotten.has(title))
    expect(first.map(hit => [hit.title, first.find(old => old.id === hit.replaces)?.title]).toSorted()).toEqual(
      remaining.map(([title, old]) => [title, forgotten.has(old) ? undefined : old]).toSorted(),
    )
    expect(first.filter(hit => kept.has(hit.title) && !hit.keep)).toEqual([])
    for (const clone of clones) expect((await journalStatus(clone.caller())).unsynced).toBe(0)
  }
  await fc.assert(fc.asyncProperty(steps, run), { numRuns: 6, endOnFailure: true })
}, 180_000)
