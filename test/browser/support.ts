import { basename } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest'
import { onEachHost } from '../host/support.ts'
import { launchBrowser, openJournalTab, openPage, openSession, whyNoBrowser } from '../rig/browser.ts'

if (whyNoBrowser && process.env.CI) throw new Error(whyNoBrowser)

export const daysAgo = days => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)

export function sees(locator, text) {
  const shown = expect.poll(async () => (await locator.allInnerTexts()).join('\n'))
  return typeof text === 'string' ? shown.toContain(text) : shown.toMatch(text)
}

export function inBrowser(title, options, define) {
  describe.skipIf(whyNoBrowser)(whyNoBrowser ?? 'in Chromium', () => {
    let browser
    const errors = []
    beforeAll(async () => void (browser = await launchBrowser()))
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close()
      expect(errors.splice(0)).toEqual([])
    })
    afterAll(() => browser.close())

    onEachHost(title, options, (rig, host) => {
      const visit = async (context?) =>
        (await openPage(browser, rig, context)).on('pageerror', error => errors.push(error.message))
      async function enter(files, context?) {
        const session = await rig.open(files)
        await rig.say(session.id)
        const page = await visit(context)
        await openSession(page, basename(session.cwd))
        return { ...session, page }
      }
      async function journal(files, context?) {
        const session = await enter(files, context)
        const { page } = session
        await openJournalTab(page)
        const view = page.locator('.db-journal')
        return {
          ...session,
          view,
          press: name =>
            view
              .getByRole('button', { name, exact: typeof name === 'string' })
              .first()
              .click(),
          titles: () => page.locator('.db-page .db-title').allInnerTexts(),
        }
      }
      define({ rig, host, visit, enter, journal })
    })
  })
}
