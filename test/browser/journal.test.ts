import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { openJournalTab, openSession } from '../rig/browser.ts'
import { day, ENABLED, entry, folder, git, PACKAGE, put } from '../support.ts'
import { daysAgo, inBrowser, sees } from './support.ts'

const [OLD, NEW] = [9, 2].map(daysAgo)
const HOSTILE =
  '<img src=x onerror="window.pwned=1"> [click](javascript:alert(1)) ![pic](http://127.0.0.1:9/p.png) **bold**'
const KEY = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
const FILES = {
  ...ENABLED,
  ...day(
    OLD,
    entry(1, 'Port 3000', 'In `src/gone.ts`.'),
    entry(2, '调整缓存策略', '改为写穿。', '[keep=yes]'),
    entry(3, 'Hostile', HOSTILE),
  ),
  ...day(NEW, entry(1, 'Port 8080', 'The proxy has the old one.', `[replaces=${OLD}#1]`)),
}

test('the bundle is at most 70 KB gzipped', () => {
  expect(gzipSync(readFileSync(join(PACKAGE, 'dist/client.js'))).length).toBeLessThanOrEqual(70_000)
})

inBrowser('the Journal tab', {}, ({ rig, host, visit, enter, journal }) => {
  test('lists newest first with kept entries on top, filters by day, and follows another process', async () => {
    const { page, cwd, press, titles } = await journal(FILES)
    await expect.poll(titles).toEqual(['Port 8080', 'Hostile', '调整缓存策略', 'Port 3000'])
    await sees(page.locator('.db-kept'), '调整缓存策略')
    await press(`${NEW}: 1 entry`)
    await expect.poll(titles).toEqual(['Port 8080'])
    put(cwd, day(NEW, ...Array.from({ length: 120 }, (_, at) => entry(at + 1, `Outside ${at + 1}`))))
    await expect.poll(async () => (await titles()).length).toBe(50)
    await page.locator('.db-more').scrollIntoViewIfNeeded()
    await expect
      .poll(async () => (await page.locator('.db-page .db-title').allTextContents()).slice(49, 51))
      .toEqual(['Outside 71', 'Outside 70'])
  })

  test('searches as you type, waits for an input method, and is then idle', async () => {
    const { page, titles } = await journal(FILES)
    const box = page.getByRole('searchbox', { name: 'Search the journal' })
    await box.pressSequentially('hosti')
    await expect.poll(titles).toEqual(['Hostile'])
    await box.fill('')
    const calls = []
    page.on('request', request => request.url().includes('daybook') && calls.push(request.postData()))
    const keyboard = await page.context().newCDPSession(page)
    await keyboard.send('Input.imeSetComposition', { text: 'huancun', selectionStart: 7, selectionEnd: 7 })
    await keyboard.send('Input.insertText', { text: '缓存' })
    await expect.poll(() => page.locator('.db-page mark').allInnerTexts()).toEqual(['缓存'])
    expect(calls.splice(0).join()).not.toContain('huancun')
    await page.waitForTimeout(2500)
    expect(calls).toEqual([])
  })

  test('an entry shows its correction, backlinks and gone files, and its markup stays text', async () => {
    const { page, press, view } = await journal(FILES)
    await press(/^Port 3000/)
    await sees(view, /no longer holds[^]*src\/gone\.ts\s*gone[^]*Cited by 1\nPort 8080/)
    await press(/^Port 8080/)
    await sees(page.locator('article h2'), 'Port 8080')
    await press('← Back')
    await press('← Back')
    await press(/^Hostile/)
    await sees(
      page.locator('.db-markdown'),
      '<img src=x onerror="window.pwned=1"> [click](javascript:alert(1)) pic (http://127.0.0.1:9/p.png) bold',
    )
    expect([
      await page.locator('.db-markdown :is(img, a[href^=java])').count(),
      await page.locator('.db-markdown strong').count(),
    ]).toEqual([0, 1])
  })

  test('adds, corrects, keeps and forgets, and a failed save keeps what was typed', async () => {
    const { page, cwd, press } = await journal(FILES)
    await press('New entry')
    await page.getByLabel('Title').fill('x'.repeat(501))
    await page.getByLabel('Text, in Markdown').fill('Typed with care.')
    await press('Save')
    await sees(page.getByRole('alert'), 'the limit is 500')
    await page.getByLabel('Title').fill('By hand')
    await press('Save')
    await sees(page.locator('article'), 'Typed with care.')
    await press('Keep')
    await press('Let go')
    await press('Correct')
    await page.getByLabel('Title').fill('Zanzibar')
    await press('Save')
    await sees(page.locator('article'), /Zanzibar[^]*replaces \S+#1/)
    await press('Forget…')
    await press('Forget for good')
    await sees(page.locator('article h2'), 'Forgotten')
    expect(git(join(cwd, 'daybook'), 'log', '-p')).not.toContain('Zanzibar')
  })

  test('repairs problems, syncs, and lists what the model was told', async () => {
    const { id, page, press, view } = await journal({
      ...ENABLED,
      [`daybook/${OLD}.md`]: `# ${OLD}\n\n1、Loose\n`,
    })
    await press('Problems')
    await sees(view, 'Repair mends this')
    await press(/^Repair 1/)
    await sees(view, /Repaired the layout of daybook\S+\.md[^]*No problems/)
    await press('Entries')
    const remote = folder()
    git(remote, 'init', '--bare')
    await sees(view, '1 not yet synced')
    await press('Set up sync…')
    await page.getByLabel('Git remote').fill(remote)
    await page.keyboard.press('Enter')
    await sees(view, 'all synced')
    await press('Told to the model')
    await rig.say(id)
    await sees(page.locator('.db-note'), /^Clock\n.*since last message.*\n.*≈ \d+ tokens[^]*Briefing[^]*Rules/)
  })

  test('guides an undecided, a declined and an empty workspace, in a narrow window too', async () => {
    const { page, press, view } = await journal({})
    await page.setViewportSize({ width: 420, height: 800 })
    await press('Not here')
    await sees(view, 'keeps no journal')
    await press('Start a journal')
    await sees(view, 'No entries yet')
    expect(await view.evaluate(element => element.scrollWidth <= element.clientWidth)).toBe(true)
  })

  test("a view that throws shows its error and leaves the host's page working", async () => {
    const { page } = await enter(FILES)
    page.removeAllListeners('pageerror')
    await page.route('**/daybook/rpc', route => {
      const { rpcId, payload } = route.request().postDataJSON()
      return payload.method === 'query'
        ? route.fulfill({ json: { type: 'server-response', rpcId, result: { ok: true, value: { data: {} } } } })
        : route.fallback()
    })
    await openJournalTab(page)
    await sees(page.getByRole('alert'), 'Daybook:')
    await page.getByRole('tab', { name: 'Chat' }).click()
    await sees(page.locator('body'), 'hello')
  })

  test('cards show what a call did, and no secret', async () => {
    const { id, page } = await enter(FILES)
    const write = ['annals_write', { title: 'Card title', body: `Key ${KEY}`, keep: true }]
    const requests = await rig.turn(
      id,
      'go',
      write,
      write,
      ['annals_write', { title: 'Refused', body: `Key ${KEY}`, replaces: 'nonsense' }],
      ['annals_query', { query: 'proxy' }],
      ['annals_query', { query: 'proxy', offset: 9 }],
      ['annals_query', { query: `${OLD}#3` }],
    )
    expect(requests.at(-1).text).not.toContain('maskedAt')
    if (host === '0.2')
      await page
        .getByText(/^Completed in/)
        .last()
        .click()
    const cards = () => page.locator('.db-card').allTextContents()
    await expect
      .poll(cards)
      .toEqual(
        [
          /^RecordedCard title\S+#1, kept/,
          /^Already recordedCard title/,
          /^Not recordedRefused.*not an entry's id/,
          /^Journal searchproxy1 entryPort 8080/,
          /There are only 1/,
          /Hostile.*\) bold$/,
        ].map(pattern => expect.stringMatching(pattern)),
      )
    expect((await cards()).join()).not.toContain(KEY)
  })

  test('a card without data, as in an older session, shows the call and its answer', async () => {
    const { id, cwd } = await rig.open(FILES, 'code')
    const code = `await tools.annals_write({ title: 'From a program', body: 'Key ${KEY}' })`
    await rig.turn(id, 'go', ['run_code', { code, description: 'Write' }])
    const page = await visit()
    await openSession(page, basename(cwd))
    if (host === '0.2') await page.getByText(/^Completed in/).click()
    const card = async () => (await page.locator('.db-card').allTextContents()).join()
    await expect.poll(card).toMatch(/From a program.*Recorded \S+#1/)
    expect(await card()).not.toContain(KEY)
  })
})
