import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'
import { launchBrowser, openJournalTab, openPage, openSession, whyNoBrowser } from '../test/rig/browser.ts'
import type { HostName } from '../test/rig/install.ts'
import { timeTool, withDaybook, workspaceOf } from './hosts.ts'
import { queries } from './journals.ts'
import { bySize, median, quantile } from './measure.ts'

/** Measured in the page: from the event until the frame after `selector` next appears. */
async function untilShown(page: Page, event: string, selector: string, act: () => Promise<unknown>): Promise<number> {
  const pending = await page.evaluateHandle(
    ([type, wanted]) => ({
      taken: new Promise<number>(resolve => {
        const start = ({ timeStamp }: Event): void => {
          const observer = new MutationObserver(() => {
            if (!document.querySelector(wanted!)) return
            observer.disconnect()
            requestAnimationFrame(() => resolve(performance.now() - timeStamp))
          })
          observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] })
        }
        document.addEventListener(type!, start, { once: true, capture: true })
      }),
    }),
    [event, selector],
  )
  await act()
  return pending.evaluate(({ taken }) => taken)
}

export async function benchBrowser(name: HostName, sizes: number[]): Promise<void> {
  if (whyNoBrowser) return console.log(`\nThe browser is not measured: ${whyNoBrowser}`)
  const [host, browser] = [await withDaybook(name), await launchBrowser()]
  const bundle = gzipSync(readFileSync(join(import.meta.dirname, '..', 'dist', 'client.js'))).length
  await bySize(`Browser on ${name}, ms (bundle: ${Math.round(bundle / 1000)} KB gzipped)`, sizes, async size => {
    const cwd = await workspaceOf(host, size)
    await timeTool(host, await host.newSession(cwd), 'annals_query', { query: 'build' })
    const page = await openPage(browser, host)
    await openSession(page, basename(cwd))
    await page.waitForTimeout(1500)
    const opening = await untilShown(page, 'click', '.db-page .db-entry', () => openJournalTab(page))
    const box = page.locator('.db [type=search]')
    await box.focus()
    const keys: number[] = []
    for (const key of queries(4).join(' '))
      keys.push(await untilShown(page, 'input', '.db-page[aria-busy=false]', () => page.keyboard.insertText(key)))
    const entry = await untilShown(page, 'click', 'article', () => page.locator('.db-page .db-entry').first().click())
    await page.context().close()
    return {
      'opening the tab': opening,
      'keystroke to results, median': median(keys),
      'keystroke to results, p95': quantile(keys, 0.95),
      'opening an entry': entry,
    }
  })
  await browser.close()
  await host.stop()
}
