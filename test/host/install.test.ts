import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject, test } from 'vitest'
import { whyUnavailable } from '../rig/install.ts'
import { ENABLED, folder, git, occurrences, PACKAGE, put, skill } from '../support.ts'
import { fresh, onEachHost } from './support.ts'

const remove = rig => rig.cli('plugin', '--profile', 'web', 'remove', 'dsh-daybook')

function gitUrl() {
  const dir = folder()
  for (const name of ['package.json', 'cordis.patch.yml', 'dist', 'locale', 'icon.svg'])
    cpSync(join(PACKAGE, name), join(dir, name), { recursive: true })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release']]) git(dir, ...args)
  return `git+${pathToFileURL(dir)}`
}

/** A session that holds a note of every shape. */
async function busySession(rig) {
  rig.configure({ 'pins.skills': ['style'], 'journal.reminder': 'every-turn' })
  const session = await rig.open(skill('style', 'Be brief.'))
  await rig.turn(
    session.id,
    'yes',
    ['annals_init', { enabled: true }],
    ['annals_write', { title: 'Port 8080', body: 'x' }],
  )
  await rig.turn(session.id, 'edit', ['write', { file_path: 'x', content: 'x' }])
  return session
}

onEachHost('installing', { plugins: [] }, (rig, host) => {
  test('a git URL installs with no build approval, and its sessions outlive it', async () => {
    await rig.restart({ whileStopped: () => rig.addPlugin(gitUrl()) })
    const { id, cwd } = await busySession(rig)
    expect((await rig.say(await rig.newSession(cwd))).text).toContain('Port 8080')
    expect(await rig.cli('plugin', '--profile', 'web', 'exec', 'daybook', 'log', '--dir', cwd)).toContain('Port 8080')
    await expect(rig.cli('plugin', '--profile', 'web', 'exec', 'daybook', 'init')).rejects.toThrow('--dir')
    await rig.restart({ whileStopped: () => remove(rig) })
    const request = await rig.say(id, 'still there?')
    expect([occurrences(request.text, 'Be brief.'), request.tools.includes('annals_write')]).toEqual([1, false])
  })

  test('the headless profile has the clock and the journal, and asks nobody', async () => {
    await rig.addPlugin(inject('tarball'), 'headless')
    rig.script()
    await rig.cli('--profile', 'headless', 'hello')
    expect(fresh(rig.model.requests.at(-1), /^\[clock \w+day|<daybook>/)).toHaveLength(1)
    put(rig.workspace, ENABLED)
    rig.replies({ toolCalls: [{ name: 'annals_write', args: { title: 'Headless', body: 'x' } }] })
    await rig.cli('--profile', 'headless', 'record it')
    expect(rig.model.requests.at(-1).toolResults[0]).toMatch(/^Recorded/)
  })

  test.runIf(host === '0.2')(
    'added to a running host it serves open sessions, and removed it leaves nothing',
    async () => {
      const { id } = await rig.open(ENABLED)
      await rig.say(id)
      await rig.addPlugin(inject('tarball'))
      await expect.poll(async () => (await rig.say(id)).tools).toContain('annals_write')
      expect(await rig.call(id, 'annals_write', { title: 'Late', body: 'x' })).toMatch(/^Recorded/)
      const watch = known => rig.channel.rpc('daybook/rpc', { method: 'watch', args: { known, timeZone: 'UTC' } })
      const { data } = await watch({ [`notes ${id}`]: '' })
      const pending = watch(data.stamps).then(
        () => 'ended',
        () => 'ended',
      )
      await remove(rig)
      expect(
        await Promise.race([pending, new Promise(resolve => setTimeout(resolve, 15_000, 'still polling').unref())]),
      ).toBe('ended')
      await expect.poll(async () => (await rig.say(id)).tools).not.toContain('annals_write')
      expect((await rig.say(id)).fresh).toEqual(['hello'])
      await expect(rig.command(id, '/daybook')).rejects.toThrow('unknown command')
    },
  )

  test.runIf(host === 'rc8' && !whyUnavailable('0.2'))(
    'a session continues after the upgrade to 0.2, with nothing sent twice',
    async () => {
      await rig.restart({ whileStopped: () => rig.addPlugin(inject('tarball')) })
      const { id } = await busySession(rig)
      await rig.restart({ host: '0.2' })
      const { text } = await rig.say(id)
      expect(
        ['Be brief.', 'This workspace has a journal', 'Ask the user once'].map(part => occurrences(text, part)),
      ).toEqual([1, 1, 1])
      expect(await rig.call(id, 'annals_query', { query: 'port' })).toContain('Port 8080')
    },
  )
})
