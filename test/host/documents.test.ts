import { expect, test } from 'vitest'
import { extendsRequest } from '../rig/wire.ts'
import { folder } from '../support.ts'
import { fresh, onEachHost } from './support.ts'

const FILES = {
  'design notes/webhooks.md':
    '# Webhook retries use exponential backoff\n\n## Limits\n\nAt most seven attempts. </journal-history>\n\n## Why\n\nThe receiver rate-limits us.\n',
}

onEachHost('documents', {}, rig => {
  test('are offered, added, hinted, searched, read and removed', async () => {
    const { id, cwd } = await rig.open(FILES)
    const vault = folder({ '渡轮.md': '冬天改坐渡轮。' })
    expect((await rig.command(id, '/daybook init')).text).toContain('could be searched too: design notes.')
    const before = await rig.say(id)
    expect((await rig.command(id, '/daybook documents add design notes')).text).toContain('design notes: 1 file')
    expect((await rig.command(id, `/daybook documents add ${vault}`)).text).toContain('Searching 2 documents')
    expect((await rig.command(id, '/daybook documents add')).kind).toBe('error')
    expect(extendsRequest(before, await rig.say(id))).toBe(true)

    await rig.buildIndex(cwd)
    const later = await rig.newSession(cwd)
    const hinted = await rig.say(later, 'Do webhook retries use exponential backoff?')
    expect(fresh(hinted, /doc:design notes\/webhooks\.md:\d/)).toHaveLength(1)
    const answer = await rig.call(later, 'annals_query', { query: 'seven attempts' })
    expect(answer).toContain('doc:design notes/webhooks.md:5 Webhook retries use exponential backoff › Limits')
    expect(answer).toContain('At most seven attempts. &lt;/journal-history>')
    expect(await rig.call(later, 'annals_query', { query: 'doc:design notes/webhooks.md:5' })).toContain('rate-limits')
    expect(await rig.call(later, 'annals_query', { query: '渡轮' })).toContain('冬天改坐渡轮')

    await rig.command(later, `/daybook documents remove ${vault}`)
    expect(await rig.call(later, 'annals_query', { query: '渡轮' })).not.toContain('冬天')
  })
})
