import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { promptlessSsh } from '../../src/git/ssh.ts'
import { journalStatus } from '../../src/journal/status.ts'
import { removeFolder } from '../rig/remove.ts'
import { DAY, folder, git, posixOnly, put } from '../support.ts'
import { bare, machine, pair, script, sync, titles } from './sync-support.ts'

afterEach(() => void vi.unstubAllEnvs())

const [major, minor] = /(\d+)\.(\d+)/.exec(git('.', '--version'))!.slice(1).map(Number)
const isOlderThan = wanted => major === 2 && minor < wanted
const useGlobalConfig = (text, more = {}) =>
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(folder({ global: text, ...more }), 'global'))

test.runIf(posixOnly)('offline, rejected or asked for a password, it stops and loses nothing', async () => {
  const { remote, a } = await pair()
  await a.write('Three')
  script(remote, 'hooks/pre-receive', 'echo no thanks; exit 1')
  await expect(sync(a)).rejects.toThrow('no thanks')
  await expect(sync(a, join(remote, 'absent'))).rejects.toThrow('Every entry is still here')
  const server = createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end())
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve))
  vi.stubEnv('no_proxy', '127.0.0.1')
  await expect(sync(a, `http://127.0.0.1:${server.address().port}/j.git`)).rejects.toThrow('terminal prompts disabled')
  server.close()
  expect(await journalStatus(a.caller())).toMatchObject({ entries: 3, unsynced: 1, remote })
})

test.runIf(posixOnly)("nothing in the journal's own config runs a program", async () => {
  const { a } = await pair()
  const ran = join(a.root, 'ran')
  const planted = bare()
  script(planted, 'hooks/pre-receive', `touch ${ran}`)
  for (const key of ['remote.origin.uploadpack', 'remote.origin.receivepack', 'core.sshCommand', 'credential.helper'])
    git(a.dir, 'config', key, `touch ${ran};`)
  git(a.dir, 'config', `url.ext::touch ${ran}.insteadOf`, planted)
  git(a.dir, 'config', 'remote.origin.url', planted)
  expect((await sync(a)).sent).toBe(2)
  for (const url of [`ext::touch ${ran}`, `--upload-pack=touch ${ran}`]) {
    git(a.dir, 'config', '--', 'remote.origin.url', url)
    await expect(sync(a)).rejects.toThrow('not a plain git URL')
  }
  expect(existsSync(ran)).toBe(false)
})

test.runIf(posixOnly)('a hook of the remote that the user named still runs once the cache is deleted', async () => {
  const { remote, a } = await pair()
  await a.write('Three')
  script(remote, 'hooks/pre-receive', 'echo no thanks; exit 1')
  removeFolder(join(a.store.home, 'cache'), { force: true })
  await expect(sync(a)).rejects.toThrow('no thanks')
  removeFolder(join(a.store.home, 'remotes'))
  await expect(sync(a)).rejects.toThrow(`name it once: daybook sync ${remote}`)
  await expect(sync(a, remote)).rejects.toThrow('no thanks')
})

test.runIf(posixOnly)('a hook in the config of a remote that the user did not name does not run', async ({ skip }) => {
  skip(isOlderThan(54), 'hooks in the config need git 2.54')
  const [{ a }, planted] = [await pair(), bare()]
  const ran = join(a.root, 'ran')
  git(planted, 'config', "hook.it's=odd.event", 'pre-receive')
  git(planted, 'config', "hook.it's=odd.command", `touch ${ran}`)
  git(a.dir, 'config', 'remote.origin.url', planted)
  expect([(await sync(a)).sent, existsSync(ran)]).toEqual([2, false])
  await a.write('Three')
  await sync(a, planted)
  expect(existsSync(ran)).toBe(true)
})

test.runIf(posixOnly)('a rejected push names the new numbers', async () => {
  const { remote, a, b } = await pair()
  await a.write('Theirs')
  await sync(a)
  await b.write('Ours')
  script(remote, 'hooks/pre-receive', 'echo no thanks; exit 1')
  await expect(sync(b)).rejects.toThrow(new RegExp(`no thanks[^]*${DAY}#3 → ${DAY}#4`))
})

test.each([
  ['sha256', 'sha1'],
  ['sha1', 'sha256'],
  ['sha256', 'sha256'],
])('with %s as the default, a %s remote syncs and history is kept', async (preferred, format) => {
  vi.stubEnv('GIT_DEFAULT_HASH', preferred)
  const [remote, a, b, c] = [bare(`--object-format=${format}`), machine(), machine({}), machine()]
  await a.write('One')
  await c.write('Apart')
  git(a.dir, 'config', 'user.name', 'Ada')
  for (const journal of [a, b, c, a, b]) await sync(journal, remote)
  expect(await titles(b)).toEqual(['#1 One', '#2 Apart'])
  expect(git(remote, 'log', 'main', '--format=%s')).toContain(`${DAY}#1 One`)
  expect([git(a.dir, 'config', '--local', 'user.name'), git(a.dir, 'status', '--porcelain')]).toEqual(['Ada', ''])
})

test("a dead writer's lock on a reftable is cleared", async ({ skip }) => {
  skip(isOlderThan(45), 'reftable needs git 2.45')
  vi.stubEnv('GIT_DEFAULT_REF_FORMAT', 'reftable')
  const { a } = await pair()
  put(a.dir, { '.git/reftable/tables.list.lock': '', '.git/daybook-busy': '' })
  await a.write('Three')
  expect([git(a.dir, 'log', '-1', '--format=%s'), (await sync(a)).sent]).toEqual([expect.stringContaining('Three'), 1])
})

test("the user's settings for the journal's folder apply on a new machine too", async () => {
  const { remote } = await pair()
  useGlobalConfig('[includeIf "gitdir:daybook/.git"]\npath = work\n', {
    work: `[url "${remote.replaceAll('\\', '/')}"]\ninsteadOf = work:journal\n`,
  })
  vi.stubEnv('GIT_SSH_COMMAND', 'false')
  expect((await sync(machine({}), 'work:journal')).received).toBe(2)
})

test('~ is the home folder', async () => {
  const [home, journal] = [folder(), machine()]
  git(home, 'init', '--bare', 'r.git')
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home)
  await journal.write('One')
  expect(await sync(journal, '~/r.git')).toMatchObject({ remote: join(home, 'r.git'), sent: 1 })
})

test.runIf(posixOnly)("the user's own ssh command is told not to prompt", async () => {
  const [dir, journal] = [folder(), machine()]
  script(dir, 'ssh', 'echo "called with $*" >&2; exit 255')
  useGlobalConfig(`[core]\nsshCommand = ${dir}/ssh -i work-key\n`)
  await expect(sync(journal, 'host:journal')).rejects.toThrow('called with -i work-key -o BatchMode=yes')
})

test.each([
  [{ GIT_SSH: String.raw`C:\Program Files\OpenSSH\ssh.exe` }, /^'C:.*ssh\.exe' -o BatchMode=yes/],
  [{ GIT_SSH: String.raw`C:\PuTTY\PLINK.EXE` }, /' -batch$/],
  [{ GIT_SSH_COMMAND: '"/my tools/ssh" -i key', GIT_SSH: 'plink' }, /-i key -o BatchMode=yes/],
  [{ GIT_SSH: '/bin/wrapper' }, /^$/],
])('ssh from %o gets the flag that it knows', (env, command) => {
  expect(promptlessSsh(undefined, env).GIT_SSH_COMMAND ?? '').toMatch(command)
})
