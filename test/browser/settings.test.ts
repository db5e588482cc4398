import { existsSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { pluginFrom } from '../host/support.ts'
import { openSettings } from '../rig/browser.ts'
import { put, skill } from '../support.ts'
import { inBrowser, sees } from './support.ts'

const beside = [
  pluginFrom('dsh-date-wrapper', 'export function apply() {}', 'date-wrapper', '{ timeZone: Europe/Paris }'),
]

inBrowser('settings, header and composer', { beside }, ({ rig, host, visit, enter }) => {
  async function settings(context?) {
    const page = await visit(context)
    await openSettings(page)
    return page
  }

  test('skills are listed, priced and pinned before any session exists', async () => {
    put(rig.home, {
      ...skill('style', 'word '.repeat(400), '.agents/skills'),
      ...skill('other', 'x', '.agents/skills'),
    })
    rig.configure({ 'pins.skills': ['gone'] })
    const page = await settings()
    await sees(page.locator('.db-skills'), 'gone missing')
    await page.getByLabel('Search skills').fill('sty')
    await page.locator('.db-skills select').selectOption('each-prompt')
    await sees(page.locator('.db-settings output'), /2 pinned, ≈ [45]\d\d tokens/)
    expect(rig.saved().global['pins.skills']).toEqual(['gone', { name: 'style', mode: 'each-prompt' }])
  })

  test('two tabs save on click, lose nothing, and follow each other', async () => {
    const [one, two] = [await settings(), await settings()]
    await Promise.all([
      one.getByLabel('Style', { exact: true }).selectOption('date'),
      two.getByRole('switch', { name: 'Hints', exact: true }).press('Space'),
    ])
    await two.getByLabel('Time zone').fill('Asia/Tokyo')
    await two.keyboard.press('Enter')
    await sees(one.locator('.db-preview pre'), /^Current date: \S+ Asia\/Tokyo \w+day$/)
    expect(rig.saved().global).toEqual({ 'clock.style': 'date', 'journal.hints': false, timeZone: 'Asia/Tokyo' })
  })

  test('a bad zone and a broken file are explained, until they are mended', async () => {
    const page = await settings()
    const alerts = page.locator('.db-settings').getByRole('alert')
    await page.getByLabel('Time zone').fill('CST')
    await page.keyboard.press('Escape')
    await sees(alerts, '"CST" was not saved: use an IANA zone')
    rig.configure('{ broken')
    await sees(alerts, 'Mend or delete it')
    await page.getByRole('switch', { name: 'Hints', exact: true }).click()
    await page.locator('.db-switch[data-failed]').waitFor()
    rig.configure({})
    await expect.poll(() => alerts.count()).toBe(0)
  })

  test('a field keeps the focus and every step of an arrow key', async () => {
    const page = await settings()
    await page.getByText('More settings').click()
    const minutes = page.getByLabel('Minutes between readings')
    await minutes.fill('20')
    await page.keyboard.press('Enter')
    for (let step = 0; step < 8; step++) await page.keyboard.press('ArrowUp', { delay: step * 15 })
    await expect.poll(() => rig.saved().global['clock.refreshMinutes']).toBe(28)
    expect(await minutes.evaluate(input => [input.value, input === document.activeElement])).toEqual(['28', true])
  })

  test("the clock's preview is this browser's, and goes with the clock", async () => {
    const page = await settings({ timezoneId: 'Europe/Paris' })
    await settings({ timezoneId: 'Asia/Tokyo' })
    await sees(page.locator('.db-preview pre'), 'Europe/Paris')
    await page.getByRole('switch', { name: 'Tell the agent the time' }).click()
    await sees(page.locator('.db-preview'), 'The clock is off')
    expect(await page.locator('.db-preview pre').count()).toBe(0)
    expect((await page.locator('.db-preview').innerText()).includes("DSH's own clock")).toBe(host === '0.2')
  })

  test("a command's reply says what is now in force", async () => {
    const [here, there] = [await rig.open(), await rig.open()]
    await rig.run(there.id, '/daybook pin style each-prompt --here')
    expect(await rig.run(here.id, '/daybook pin style')).toContain(`Pinned style (each-prompt) in ${there.cwd}.`)
    await rig.run(here.id, '/daybook unpin style --here')
    expect(await rig.run(here.id, '/daybook pin style')).toContain('style is unpinned in this workspace.')
    expect(await rig.run(here.id, '/daybook unpin style')).toContain(`Pinned style (each-prompt) in ${there.cwd}.`)
    await rig.run(here.id, '/daybook off')
    expect(await rig.run(here.id, '/daybook clock on')).toContain('The clock stays off')
    expect(await rig.run(here.id, '/daybook pin other')).toContain('Daybook is off, so this has no effect.')
    expect(await rig.run(here.id, '/daybook on')).toContain('following the global switch')
  })

  test('before the first message there are the pins, the switches and every journal', async () => {
    rig.configure({ 'pins.skills': ['style', 'other', 'gone'] })
    await rig.open()
    const page = await visit()
    await sees(page.locator('.db-opening .db-dock'), /2 pinned\s*Missing: gone/)
    await page.getByRole('button', { name: /^Daybook: clock on/ }).waitFor()
    await page.getByRole('button', { name: 'Journal', exact: true }).click()
    await page.getByLabel('Which journal').selectOption('personal')
    await page.getByRole('button', { name: 'New entry' }).click()
    await page.keyboard.type('I prefer tabs')
    await page.keyboard.press('Enter')
    await sees(page.locator('article'), /I prefer tabs[^]*personal:/)
    await page.keyboard.press('Escape')
    await sees(page.locator('.db-page'), 'I prefer tabs')
    await page.keyboard.press('Escape')
    await page.locator('.db-dialog').waitFor({ state: 'detached' })
  })

  test('a workspace has its own choices, and its journal can be started', async () => {
    const { cwd } = await rig.open()
    const page = await settings()
    await page.getByLabel('These settings apply to').selectOption({ label: basename(cwd) })
    await page.locator('.db-settings[aria-busy=false]').getByLabel('Pin style').selectOption('start-only')
    await page.getByRole('button', { name: 'Start a journal' }).click()
    await expect.poll(() => existsSync(join(cwd, 'daybook/.git'))).toBe(true)
    expect(rig.saved().workspaces[cwd]['pins.skills']).toMatchObject([{ name: 'style' }])
    await page.getByRole('button', { name: 'Use global' }).click()
    await expect.poll(() => rig.saved().workspaces[cwd]['pins.skills']).toEqual([])
  })

  test('workspaces of one name are told apart, and an emptied zone says which one applies', async () => {
    const twins = ['a', 'b'].map(parent => join(put(join(rig.root, parent), { 'twin/x': '' }), 'twin'))
    for (const twin of twins) await rig.newSession(twin)
    rig.configure({ timeZone: 'Asia/Tokyo' })
    const page = await settings()
    await page.getByLabel('These settings apply to').selectOption({ label: `twin (${twins[1]})` })
    await sees(page.locator('.db-settings'), 'Empty follows the global Asia/Tokyo.')
    await page.getByLabel('Time zone').fill('Europe/Paris')
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: 'Use global' }).press('Enter')
    await expect.poll(() => page.evaluate(() => document.activeElement.value)).toBe('Asia/Tokyo')
  })

  test('the header switches the clock and starts a journal, and turns red on a failure', async () => {
    const { page, cwd } = await enter({})
    await page.getByRole('button', { name: 'Daybook: clock on, journal not started' }).click()
    await page.getByRole('switch', { name: 'Clock in this workspace' }).click()
    await page.getByRole('button', { name: 'Start a journal' }).click()
    await page.getByRole('button', { name: 'Daybook: clock off, journal on' }).waitFor()
    expect(rig.saved().workspaces[cwd]).toEqual({ 'clock.enabled': false, 'journal.sessions': 'on' })
    rig.configure('{ broken')
    await page.getByRole('switch').click()
    await page.locator('.db-switch[data-failed]').waitFor()
    await sees(page.getByRole('alert'), 'settings.json cannot be read')
    await page.keyboard.press('Escape')
    expect(await page.locator('.db-popover').count()).toBe(0)
  })

  test("the composer's item comes and goes with the pins, in the browser's language", async () => {
    const { page, id } = await enter({}, { locale: 'zh-CN' })
    expect(await page.locator('.db-dock').count()).toBe(0)
    rig.configure({ 'pins.skills': ['style', 'gone'] })
    await sees(page.locator('.db-dock'), /固定：style（会话开始时）\s*缺失：gone/)
    expect((await rig.say(id)).text).toContain('[时钟 ')
    rig.configure({ 'pins.skills': ['style'], 'pins.indicator': false })
    await expect.poll(() => page.locator('.db-dock').count()).toBe(0)
  })

  test("before the first message, a command answers on the page, in the browser's zone and language", async () => {
    rmSync(join(rig.dshHome, 'daybook/host.json'), { force: true })
    await rig.open()
    const page = await visit({ locale: 'zh-CN', timezoneId: 'Asia/Shanghai' })
    await expect.poll(() => existsSync(join(rig.dshHome, 'daybook/host.json'))).toBe(true)
    await page.getByRole('textbox').last().click()
    await page.keyboard.type('/daybook status', { delay: 30 })
    await page.keyboard.press('Enter')
    await sees(page.locator('.db-reply'), /已开启[^]*Asia\/Shanghai/)
  })

  test('the channel takes no path, and no call from another origin', async () => {
    const rc8 = rig.options.host === 'rc8'
    const call = payload =>
      rc8 ? rig.channel.rpc('rpc', payload, '/daybook') : rig.channel.rpc('daybook/rpc', payload)
    expect(await call({ method: 'init', workspace: rig.home, args: { enabled: true } })).toMatchObject({
      error: 'That session or workspace no longer exists.',
    })
    const url = new URL(rc8 ? '/daybook/rpc' : '/api/daybook/rpc', rig.url)
    const response = await fetch(url, {
      method: 'POST',
      headers: { origin: 'http://other.invalid', 'content-type': 'application/json' },
      body: '{}',
    })
    expect([401, 403]).toContain(response.status)
  })

  test('a mounted predecessor is taken over from a button', async () => {
    const page = await settings()
    await page.getByRole('button', { name: 'See what would change' }).click()
    await page.getByRole('button', { name: 'Switch now' }).click()
    await sees(page.locator('.db-notice'), 'To restore')
    await sees(page.locator('.db-preview pre'), 'Europe/Paris')
  })
})
