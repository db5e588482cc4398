// Opens a running host in a Chromium that is already on the machine.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core'
import type { Host } from './host.ts'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'chrome.exe',
  'msedge.exe',
]
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap(dir => NAMES.map(name => join(dir, name)))
const executablePath = process.env.DAYBOOK_BROWSER || onPath.find(path => existsSync(path))

export const whyNoBrowser = executablePath
  ? undefined
  : 'no Chromium on PATH: install one (apt install chromium), or set DAYBOOK_BROWSER to a Chrome or Edge'

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath,
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  })

export async function openPage(browser: Browser, host: Host, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1200, height: 860 },
    locale: 'en-US',
    timezoneId: 'UTC',
    ...options,
  })
  const page = await context.newPage()
  page.setDefaultTimeout(20_000)
  await page.goto(await host.browserUrl())
  return page
}

/** Shows the first session of the workspace with this folder name. */
export async function openSession(page: Page, workspace: string): Promise<void> {
  await page.locator('[role=treeitem][aria-selected=true]').waitFor()
  const group = page.getByRole('treeitem').filter({ has: page.getByText(workspace, { exact: true }) })
  if ((await group.getAttribute('aria-expanded')) !== 'true') await group.click()
  await group.locator('xpath=following::*[@role="treeitem"][contains(., "Scripted session")][1]').click()
  await page.locator('.db-trigger').waitFor()
}

export async function openJournalTab(page: Page): Promise<void> {
  await page.getByRole('tab', { name: /^(?:Journal|日志)$/ }).click()
}

export async function openSettings(page: Page): Promise<void> {
  const more = page.getByText(/^(?:More|更多)$/).first()
  const settings = page.getByText(/^(?:Settings|设置)$/).first()
  await settings.or(more).first().waitFor()
  if (!(await settings.isVisible())) await more.click()
  await settings.click()
  await page.getByRole('dialog').getByText('Daybook', { exact: true }).first().click()
  await page.locator('.db-skills').waitFor({ state: 'attached' })
}
