import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { openSettings } from '../rig/browser.ts'
import { day, ENABLED, entry } from '../support.ts'
import { daysAgo, inBrowser, sees } from './support.ts'

const FILES = {
  ...ENABLED,
  ...day(daysAgo(2), entry(1, 'Printer bought')),
  'notes/labels.md': '# Labels\n\n## Paper\n\nThe printer takes only matte rolls.\n',
}

inBrowser('documents, sessions and agents on the pages', {}, ({ rig, visit, journal }) => {
  async function settingsOf(page, cwd) {
    await openSettings(page)
    await page.getByLabel('These settings apply to').selectOption({ label: basename(cwd) })
  }

  test('a folder of documents is added, found, and made into an entry', async () => {
    const { page, cwd, press, view } = await journal(FILES)
    await settingsOf(page, cwd)
    const documents = page.getByRole('region', { name: 'Documents' })
    await documents.getByRole('textbox').fill('nowhere')
    await page.keyboard.press('Enter')
    await sees(documents, 'cannot be added')
    await documents.getByRole('textbox').fill('notes')
    await page.keyboard.press('Enter')
    await sees(documents, /notes\S* 1 file/)
    await page.keyboard.press('Escape')
    await page.getByRole('searchbox', { name: 'Search the journal' }).fill('printer')
    await sees(view, /Printer bought[^]*Excerpts[^]*matte rolls/)
    await view.getByLabel('Source').selectOption('documents')
    await expect.poll(() => view.innerText()).not.toContain('Printer bought')
    await press(/matte rolls/)
    await press('Make an entry')
    await press('Save')
    await sees(view, /Recorded[^]*matte rolls[^]*Cites\s*notes\/labels\.md/)
  })

  test('a past session is found and opened, left out, and taken back', async () => {
    const { page, cwd, press, view } = await journal(FILES)
    const past = await rig.newSession(cwd)
    rig.replies('It sleeps after an hour.')
    await rig.prompt(past, 'Why does the quokka printer stop?')
    await page.getByRole('searchbox', { name: 'Search the journal' }).fill('quokka')
    await press('Search them in this workspace')
    await press(/quokka printer/)
    await sees(page.locator('article'), /Why does the quokka[^]*It sleeps after an hour[^]*Open the session/)
    await press('Leave out of search…')
    await press('Leave it out')
    await sees(view, 'No excerpts')
    await settingsOf(page, cwd)
    await page.getByRole('button', { name: 'Search it again' }).click()
    await page.keyboard.press('Escape')
    await press(/quokka printer/)
    await press('Open the session')
    await expect.poll(() => view.count()).toBe(0)
    await sees(page.locator('body'), 'It sleeps after an hour.')
  })

  test('an agent is connected after a preview, and disconnected', async () => {
    const page = await visit()
    await openSettings(page)
    const agent = page.getByRole('listitem', { name: 'Claude Code' })
    const hooks = join(rig.home, '.claude', 'settings.json')
    await agent.getByRole('button', { name: 'Connect…' }).click()
    await sees(agent, 'This is a preview')
    expect(existsSync(hooks)).toBe(false)
    await agent.getByRole('button', { name: 'Make these changes' }).click()
    await sees(agent, 'Claude Code is connected')
    expect(readFileSync(hooks, 'utf8')).toContain('daybook')
    await agent.getByRole('button', { name: 'Disconnect…' }).click()
    await agent.getByRole('button', { name: 'Make these changes' }).click()
    await sees(agent, 'is disconnected')
  })
})
