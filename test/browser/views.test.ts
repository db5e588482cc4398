import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { removeFolder } from '../rig/remove.ts'
import { openJournalTab, openSettings } from '../rig/browser.ts'
import { day, ENABLED, entry, put } from '../support.ts'
import { daysAgo, inBrowser, sees } from './support.ts'

const [OLD, NEW, TODAY] = [9, 2, 0].map(daysAgo)
const many = (amount, body?) => Array.from({ length: amount }, (_, at) => entry(at + 1, `Note ${at + 1}`, body))
const FILES = {
  ...ENABLED,
  ...day(OLD, entry(1, 'Port 3000'), entry(2, 'Use tabs', 'In `src/gone.ts`.', '[keep=yes]')),
  ...day(NEW, entry(1, 'Port 8080', `See \`${OLD}#2\`.`, `[replaces=${OLD}#1][keep=yes]`)),
}
const topOf = async locator => Math.round((await locator.boundingBox()).y)

inBrowser("the Journal tab's views", {}, ({ rig, journal }) => {
  async function leaveAndReturn(page) {
    await page.getByRole('tab', { name: 'Chat' }).click()
    await openJournalTab(page)
  }

  test('the search, the open entry and a draft outlast Chat and a reload', async () => {
    const { page, press, titles } = await journal(FILES)
    await page.getByRole('searchbox', { name: 'Search the journal' }).fill('tabs')
    await press(/^Use tabs/)
    await press('Correct')
    await page.getByLabel('Title').fill('Half a thought')
    await leaveAndReturn(page)
    expect(await page.getByLabel('Title').inputValue()).toBe('Half a thought')
    await page.reload()
    expect(await page.getByLabel('Title').inputValue()).toBe('Half a thought')
    // The host has focused its composer, where Escape is the host's.
    await page.getByLabel('Title').press('Escape')
    await sees(page.locator('article h2'), 'Use tabs')
    await page.keyboard.press('Escape')
    await expect.poll(titles).toEqual(['Use tabs'])
  })

  test('a long timeline keeps its place, and fetches only what is in sight', async () => {
    const { page, cwd, view } = await journal({ ...ENABLED, ...day(OLD, ...many(200)) })
    for (const pages of [1, 2, 3]) {
      await expect.poll(() => view.locator('.db-page:has(.db-entry)').count()).toBe(pages)
      await view.locator('.db-more').scrollIntoViewIfNeeded()
    }
    const row = view.getByRole('button', { name: /^Note 25 / })
    await row.evaluate(element => element.scrollIntoView({ block: 'center' }))
    await page.waitForTimeout(300)
    const before = await topOf(row)
    // As in Safari, this click moves no focus.
    await row.evaluate(element => element.click())
    await sees(page.locator('article h2'), 'Note 25')
    const offsets = []
    page.on('request', request => offsets.push(request.postDataJSON()?.payload?.args?.offset))
    put(cwd, day(NEW, entry(1, 'Arrived')))
    await expect.poll(() => offsets).toContain(150)
    expect(offsets).not.toContain(50)
    await page.keyboard.press('Escape')
    await expect.poll(() => row.evaluate(element => element === document.activeElement)).toBe(true)
    expect(await topOf(row)).toBe(before)
    await leaveAndReturn(page)
    await expect.poll(() => topOf(row)).toBe(before)
  })

  test('a replaced entry is corrected from its current version, which stays kept', async () => {
    const { page, press, view } = await journal(FILES)
    await press(/^Port 3000/)
    await press('Correct the current version')
    expect([await page.getByLabel('Title').inputValue(), await page.getByLabel('Keep:').isChecked()]).toEqual([
      'Port 8080',
      true,
    ])
    await press('Discard')
    await press(/^Port 8080/)
    await press('Source')
    await sees(view.locator('article pre'), `See \`${OLD}#2\`.`)
    await press('Formatted')
    await press(`${OLD}#2`)
    await sees(page.locator('article h2'), 'Use tabs')
  })

  test('a correction that another one has overtaken is not saved unannounced', async () => {
    const { id, page, press, view } = await journal(FILES)
    await press(/^Use tabs/)
    await press('Correct')
    await page.getByLabel('Title').fill('Use four spaces')
    await rig.call(id, 'annals_write', { title: 'Use two spaces', body: 'x', replaces: `${OLD}#2` })
    await sees(view, /replaced meanwhile[^]*Use two spaces/)
    await press('Save')
    await sees(view, 'Nothing was stored')
    await press('Correct that one instead')
    await press('Save')
    await sees(page.locator('article'), new RegExp(`Use four spaces[^]*kept[^]*replaces ${TODAY}#1`))
  })

  test('the editor takes a date, and asks about a possible secret', async () => {
    const { page, cwd, press, view } = await journal(FILES)
    await press('New entry')
    await page.getByLabel('Title').fill('Staging login')
    await page.getByLabel('Text, in Markdown').fill('The password is ResetPage for now.')
    await page.getByLabel('Day, if not today').fill(OLD)
    await press('Save')
    await press('Mask it and save')
    await sees(view, `Recorded ${OLD}#3`)
    expect(readFileSync(join(cwd, `daybook/${OLD}.md`), 'utf8')).not.toContain('ResetPage')
  })

  test('a forgotten title is nowhere on the page, and the date line is among the notes', async () => {
    rig.configure({ 'clock.style': 'date' })
    const { page, press, view } = await journal(FILES)
    await press(/^Use tabs/)
    await press('Forget…')
    await press('Forget for good')
    await sees(page.locator('article h2'), 'Forgotten')
    await press('Told to the model')
    await expect.poll(() => view.textContent()).toMatch(/forgotten since/)
    expect(await view.textContent()).toContain('Current date: ')
    expect(await view.textContent()).not.toContain('Use tabs')
  })

  test('an entry that vanishes says so, and is restored; so is a whole journal', async () => {
    const { id, page, cwd, press, view } = await journal(ENABLED)
    await rig.run(id, '/daybook add Precious')
    await press(/^Precious/)
    await sees(page.locator('article h2'), 'Precious')
    put(cwd, day(TODAY))
    await sees(view, 'This entry is not in the journal')
    await press('← Back')
    await press('Go to Problems')
    await press('Restore')
    await sees(view, /Restored \S+ "Precious"[^]*No problems/)
    await press('Entries')
    await openSettings(page)
    await sees(page.getByRole('list', { name: 'Backups' }), new RegExp(`${basename(cwd)}\\s+1 entry`))
    await page.keyboard.press('Escape')
    removeFolder(join(cwd, 'daybook'))
    await press('Restore it here')
    await sees(page.locator('.db-page'), 'Precious')
  })

  test("the backup of another folder is not mixed into a workspace's journal", async () => {
    const lost = await rig.open(ENABLED)
    await rig.run(lost.id, '/daybook add Of another client')
    const { page, cwd, titles } = await journal(FILES)
    await openSettings(page)
    const backup = page.getByRole('list', { name: 'Backups' }).getByRole('listitem').filter({ hasText: lost.cwd })
    await sees(backup, '1 entry')
    removeFolder(join(lost.cwd, 'daybook'))
    await page.getByLabel('These settings apply to').selectOption({ label: basename(cwd) })
    await backup.getByRole('button', { name: 'Restore in this workspace' }).click()
    await sees(backup, 'has a journal of its own')
    expect(await titles()).not.toContain('Of another client')
    const empty = await rig.open({})
    await page.reload()
    await openSettings(page)
    await page.getByLabel('These settings apply to').selectOption({ label: basename(empty.cwd) })
    await backup.getByRole('button', { name: 'Restore in this workspace' }).click()
    await expect.poll(() => existsSync(join(empty.cwd, `daybook/${TODAY}.md`))).toBe(true)
  })

  test('the draft of a merge outlasts a new number, and goes with a forgotten entry', async () => {
    const { page, cwd, press, view } = await journal(FILES)
    async function merge() {
      for (const name of ['Use tabs', 'Port 8080']) await view.getByRole('checkbox', { name }).check()
      await press('Merge…')
    }
    await press('Standing')
    await merge()
    await page.getByLabel('Title').fill('Half a merge')
    await press('← Back')
    put(cwd, day(NEW, entry(1, 'Theirs'), entry(2, 'Port 8080', 'x', '[keep=yes][was=1]').replace('09:02', '09:01')))
    await sees(view, `${NEW}#2`)
    await merge()
    expect(await page.getByLabel('Title').inputValue()).toBe('Half a merge')
    await press('← Back')
    await press(/^Use tabs/)
    await press('Forget…')
    await press('Forget for good')
    await sees(page.locator('article h2'), 'Forgotten')
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Use tabs')
  })

  test('every backlink can be reached, also under an ambiguous name', async () => {
    const files = { 'a/index.ts': '', 'b/index.ts': '', ...day(OLD, ...many(230, 'In `index.ts`.')) }
    const { press, view } = await journal({ ...ENABLED, ...files })
    await press(/^Note 230/)
    await press(/^index\.ts/)
    await press('a/index.ts')
    await sees(view, 'Perhaps cited by 230')
    await press('Show more')
    await expect
      .poll(() =>
        view
          .getByRole('region', { name: /^Perhaps/ })
          .getByRole('button')
          .count(),
      )
      .toBe(230)
  })

  test('the count of matches is that of the rows, with the corrections that they bring', async () => {
    const corrections = many(12).map((_, at) => entry(at + 1, `Later ${at}`, 'x', `[replaces=${OLD}#${at + 1}]`))
    const { page, view, press, titles } = await journal({
      ...ENABLED,
      ...day(OLD, ...many(12, 'Quokka')),
      ...day(NEW, ...corrections),
    })
    await page.getByRole('searchbox', { name: 'Search the journal' }).fill('quokka')
    for (const rows of [10, 20]) {
      await expect.poll(titles).toHaveLength(rows)
      await press('Show more')
    }
    await expect.poll(titles).toHaveLength(24)
    await sees(view.locator('output'), /^24 matches/)
  })

  test('a typed range is marked and named, and a failed search is repeated', async () => {
    const { page, view, titles } = await journal(FILES)
    await page.getByLabel('From', { exact: true }).fill('0002-01-01')
    await page.getByLabel('To', { exact: true }).fill(daysAgo(3))
    await expect.poll(titles).toEqual(['Use tabs', 'Port 3000'])
    await page.getByLabel('From', { exact: true }).fill(daysAgo(5))
    await expect.poll(() => view.locator('.db-heat [aria-pressed=true]').count()).toBe(3)
    let failures = 1
    await page.route('**/daybook/rpc', route =>
      route.request().postDataJSON().payload.args?.in?.[0] === 'entries' && failures-- > 0
        ? route.abort()
        : route.fallback(),
    )
    await page.getByRole('searchbox', { name: 'Search the journal' }).fill('tabs')
    await sees(view, 'DSH does not answer')
    await sees(view, `No entry matches from ${daysAgo(5)} until ${daysAgo(3)}`)
    expect(await view.getByRole('alert').count()).toBe(0)
  })

  test('standing decisions show their cost and gone files, and are merged and retired together', async () => {
    const { page, press, view } = await journal({
      ...FILES,
      'src/kept.ts': '',
      ...day(daysAgo(1), entry(1, 'No semicolons', 'x', '[keep=yes][by=Mei]')),
    })
    await press('Standing')
    await sees(
      view,
      /3 standing decisions[^]*Use tabs[^]*src\/gone\.ts, now gone[^]*≈ \d+ tokens · 9 days ago[^]*yesterday · Mei/,
    )
    for (const name of ['Use tabs', 'No semicolons']) await view.getByRole('checkbox', { name }).check()
    await press('Merge…')
    await page.getByLabel('Title').fill('Tabs, and no semicolons')
    await press('Save')
    await sees(page.locator('article'), 'Tabs, and no semicolons')
    await press('← Back')
    await sees(view, '2 standing decisions')
    for (const box of await view.getByRole('checkbox').all()) await box.check()
    await press('Retire 2')
    await sees(view, 'No standing decisions')
    expect(await view.evaluate(element => element.contains(document.activeElement))).toBe(true)
  })

  test('all projects are searched by project and author, and a week of them is copied', async () => {
    const monday = '2024-03-04'
    const other = await rig.open({ ...ENABLED, ...day(monday, entry(1, 'Quokka there', 'x', '[by=Mei]')) })
    await rig.run(other.id, '/daybook add Listed')
    const { page, cwd, press, view, titles } = await journal(
      {
        ...ENABLED,
        ...day('2024-03-05', entry(1, 'Quokka here')),
        ...day('2024-03-06', entry(1, 'A Vec<T> in __init__, as `Vec<T>` in a_b', 'x', '[by=Li]')),
      },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    )
    await page.getByLabel('Which journal').selectOption('all')
    expect(await view.getByRole('button', { name: 'Standing', exact: true }).count()).toBe(0)
    await page.getByLabel('To', { exact: true }).fill('2024-03-05')
    await expect.poll(titles).toEqual(['Quokka here', 'Quokka there'])
    await page.getByLabel('Project', { exact: true }).selectOption(basename(other.cwd))
    await expect.poll(titles).toEqual(['Quokka there'])
    await page.getByLabel('Project', { exact: true }).selectOption('')
    await page.getByLabel('Author').fill('me')
    await expect.poll(titles).toEqual(['Quokka here'])
    await press(`The week of ${monday}`)
    await press('Copy as Markdown')
    await sees(view, 'Copied')
    const copied = await page.evaluate(() => navigator.clipboard.readText())
    expect(copied).toContain(`## ${basename(other.cwd)}\n\n### ${monday}\n\n- Quokka there (Mei)`)
    expect(copied).toContain(`## ${basename(cwd)}\n\n### 2024-03-05\n\n- Quokka here`)
    expect(copied).toContain(String.raw`- A Vec\<T> in \_\_init\_\_, as ` + '`Vec<T>` in a_b (Li)')
    await press(/^Quokka there/)
    await sees(page.locator('article'), `${basename(other.cwd)}:${monday}#1`)
  })

  test('an entry leads to the session that wrote it', async () => {
    const { cwd, page, press } = await journal(FILES)
    const writer = await rig.newSession(cwd)
    await rig.turn(writer, 'words of the writer', ['annals_write', { title: 'From elsewhere', body: 'x' }])
    await press(/^From elsewhere/)
    await press('Open its session')
    await sees(page.locator('body'), 'words of the writer')
  })
})
