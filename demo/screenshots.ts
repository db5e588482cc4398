// Makes the README's pictures from the sample workspace.
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { launchBrowser, openJournalTab, openPage, openSession, openSettings } from '../test/rig/browser.ts'
import { bootDemo } from './boot.ts'

const { host, session } = await bootDemo({ host: '0.2' })
const browser = await launchBrowser()
await host.prompt(session, 'hello')

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(600)
  await page.screenshot({ path: join(import.meta.dirname, '..', 'docs', 'images', `${name}.png`) })
}

for (const [language, locale, colorScheme] of [
  ['en', 'en-US', 'light'],
  ['zh', 'zh-CN', 'dark'],
] as const) {
  const page = await openPage(browser, host, { locale, colorScheme, viewport: { width: 1100, height: 800 } })
  await openSession(page, 'seed-library')
  await openJournalTab(page)
  await page.locator('.db-page .db-entry').first().waitFor()
  await save(page, `journal-${language}`)
  await openSettings(page)
  await page.locator('.db-preview pre').waitFor()
  await save(page, `settings-${language}`)
  await page.close()
}
await browser.close()
await host.stop()
