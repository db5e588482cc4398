import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { machine } from './support.ts'

test('a running Claude Code is told of the tools once a journal is started in a terminal', async () => {
  const pc = machine({})
  pc.daybook('connect', 'claude-code')
  const client = new Client({ name: 'test', version: '1' })
  const args = [pc.launcher, 'mcp', '--agent', 'claude-code']
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: pc.env, cwd: pc.root }))
  onTestFinished(() => client.close())
  const names = async () => (await client.listTools()).tools.map(tool => tool.name)
  let known = await names()
  expect(known).toEqual(['annals_init'])
  client.setNotificationHandler('notifications/tools/list_changed', async () => void (known = await names()))
  pc.daybook('init')
  await expect.poll(() => known).toContain('annals_write')
})
