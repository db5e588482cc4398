import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { syncJournal } from '../../src/journal/sync.ts'
import { openJournalTab } from '../rig/browser.ts'
import { day, ENABLED, entry, git, project, put, workspace } from '../support.ts'
import { bareRepository, httpRemote, sshRemote, whyNoSshd } from './git-servers.ts'
import { daysAgo, inBrowser, sees } from './support.ts'

if (whyNoSshd && process.env.CI) throw new Error(whyNoSshd)

const TODAY = daysAgo(0)
const FILES = { ...ENABLED, ...day(daysAgo(3), entry(1, 'Shared start')) }

async function syncWith(page, remote) {
  await page.getByLabel('Git remote').fill(remote)
  await page.keyboard.press('Enter')
}

inBrowser('sync from the page', {}, ({ rig, journal }) => {
  test('over HTTP it shows progress, fails where Chat shows it, and works with the password', async () => {
    const { id, page, press, view } = await journal(FILES)
    await rig.run(id, '/daybook init')
    const dir = bareRepository()
    const remote = await httpRemote(dir, 'sesame-42')
    const held = Promise.withResolvers()
    remote.gate = held.promise
    await press('Set up sync…')
    await syncWith(page, `http://me:wrong-one@${remote.address}`)
    await sees(view, /Syncing… [1-9]\d* s/)
    await page.getByRole('tab', { name: 'Chat' }).click()
    held.resolve()
    await sees(page.locator('.db-trigger'), 'Sync failed')
    await openJournalTab(page)
    await sees(view.getByRole('alert'), /Authentication failed/i)
    expect(await view.innerText()).not.toContain('wrong-one')
    await press('Set up sync…')
    await syncWith(page, `http://me:sesame-42@${remote.address}`)
    await sees(view, /all synced[^]*Change the remote[^]*1 sent/)
    expect(await view.innerHTML()).not.toContain('sesame-42')
    expect(git(dir, 'log', '--all', '-p')).toContain('Shared start')
    await rig.run(id, '/daybook add Later')
    await sees(view, '1 not yet synced')
    expect(await view.innerText()).not.toContain('1 sent')
  })

  test.skipIf(whyNoSshd)('over SSH it names a refused key, and works with the right one', async () => {
    const { id, page, press, view } = await journal(FILES)
    await rig.run(id, '/daybook init')
    const dir = bareRepository()
    const { url, wrongKey, rightKey } = await sshRemote(dir)
    const use = command => put(rig.home, { '.gitconfig': `[core]\nsshCommand = ${command}\n` })
    use(wrongKey)
    await press('Set up sync…')
    await syncWith(page, url)
    await sees(view.getByRole('alert'), 'Permission denied')
    use(rightKey)
    await press('Sync')
    await sees(view, 'all synced')
    expect(git(dir, 'log', '--all', '-p')).toContain('Shared start')
  })

  test('a correction follows its entry when a sync gives that another number', async () => {
    const { id, page, cwd, press, view } = await journal(FILES)
    const remote = bareRepository()
    await rig.run(id, `/daybook sync ${remote}`)
    const elsewhere = workspace({})
    await syncJournal(elsewhere.caller(), remote)
    elsewhere.now = Date.now() - 1000
    await elsewhere.write('Theirs')
    await syncJournal(elsewhere.caller())
    await rig.run(id, '/daybook add Mine')
    await press(/^Mine/)
    await press('Correct')
    await page.getByLabel('Title').fill('Mine, mended')
    expect(await rig.run(id, '/daybook sync')).toContain(`${TODAY}#1 → ${TODAY}#2`)
    await sees(view.locator('.db-editor h2'), `Correct ${TODAY}#2`)
    await press('Save')
    await sees(view, `Recorded ${TODAY}#3`)
    expect(readFileSync(join(cwd, `daybook/${TODAY}.md`), 'utf8')).toContain(`replaces=${TODAY}#2`)
    await press('← Back')
    await sees(page.locator('article'), /^Mine\n[^]*no longer holds/)
  })

  test('corrections that disagree are listed, and one more settles them', async () => {
    const { id, page, press, view } = await journal(FILES)
    const [remote, elsewhere, replaces] = [bareRepository(), workspace({}), `${daysAgo(3)}#1`]
    await rig.run(id, `/daybook sync ${remote}`)
    await syncJournal(elsewhere.caller(), remote)
    elsewhere.now = Date.now() - 1000
    await elsewhere.write('Their version', 'x', { replaces })
    await syncJournal(elsewhere.caller())
    await rig.call(id, 'annals_write', { title: 'Our version', body: 'y', replaces })
    await press('Sync')
    await press('Go to Problems')
    await sees(view, /Corrections that disagree[^]*Their version/)
    await press(/^Our version/)
    await press('Correct')
    await page.getByLabel('Title').fill('Agreed')
    await press('Save')
    await sees(page.locator('article h2'), 'Agreed')
    await press('Problems')
    await sees(view, 'No problems')
  })

  test('a refused remote starts no journal, and a doubtful one is merged only when told', async () => {
    const { page, cwd, press, view } = await journal({})
    await press('Get a journal from another machine…')
    await syncWith(page, project())
    await sees(view.getByRole('alert'), 'something other than a journal')
    expect([existsSync(join(cwd, 'daybook')), existsSync(join(cwd, '.dsh'))]).toEqual([false, false])

    const remote = bareRepository()
    await syncJournal(workspace({ ...ENABLED, ...day(daysAgo(5), entry(1, 'Stranger')) }).caller(), remote)
    put(cwd, FILES)
    await sees(view, 'Shared start')
    await syncWith(page, remote)
    await press('Merge them')
    await sees(view, 'Stranger')
  })
})
