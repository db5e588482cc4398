import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ENABLED, put } from '../support.ts'
import { onEachHost } from './support.ts'

onEachHost('other agents', { settings: { 'journal.sessions': 'on' } }, rig => {
  test('/daybook connect registers a hook that runs, and the sessions of Codex are found from DSH', async () => {
    const { cwd, id } = await rig.open(ENABLED)
    const said = { type: 'item_completed', item: { type: 'UserMessage', content: [{ text: 'marmalade uses 7311' }] } }
    const rows = [
      { type: 'session_meta', payload: { id: 'monday', cwd } },
      { type: 'event_msg', timestamp: '2026-11-02T10:00:00Z', payload: said },
    ]
    put(rig.home, { '.codex/sessions/2026/11/02/rollout.jsonl': rows.map(row => JSON.stringify(row)).join('\n') })
    const search = async () => JSON.stringify(await rig.call(id, 'annals_query', { query: 'marmalade' }))
    expect(await search()).not.toContain('7311')

    expect(JSON.stringify(await rig.command(id, '/daybook connect codex'))).toContain('Codex is connected')
    expect(await search()).toMatch(/codex[^]*7311/i)
    const { hooks } = JSON.parse(readFileSync(join(rig.home, '.codex/hooks.json'), 'utf8'))
    const input = JSON.stringify({ session_id: 'next', cwd, hook_event_name: 'UserPromptSubmit', prompt: 'hello' })
    const notes = execSync(hooks.UserPromptSubmit[0].hooks[0].command, { input, env: { HOME: rig.home } })
    expect(notes.toString()).toContain('This workspace has a journal')
  })
})
