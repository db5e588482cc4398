// Answers in place of a model, by rule, through the real tools.
import type { Script } from '../test/rig/model.ts'

const INTRODUCTION = `I am a scripted stand-in, not a model: set DEEPSEEK_API_KEY for the real one. 我是脚本替身，不是模型。

- \`note <text>\` or \`记一下 <内容>\` writes an entry.
- \`search <words>\` or \`查 <关键词>\` searches the journal, the design notes and past sessions: try \`search printer\`.
- \`week\` or \`本周\` lists the last seven days of every project.
- \`about me <text>\` or \`关于我 <内容>\` asks you, and then writes to the personal journal.

The Journal tab shows the entries, a week, the standing decisions, and what Daybook has told me.`

export const standIn: Script = ({ fresh, toolResults }) => {
  if (toolResults.length > 0)
    return `The stand-in's tool call gave:\n\n\`\`\`\`text\n${toolResults.join('\n')}\n\`\`\`\``
  const said = fresh[0]?.trim() ?? ''
  const note = /^(?:note\b|记一下)[\s:：，,]*(.+)/is.exec(said)?.[1]
  const query = /^(?:search\b|查找?|搜索)[\s:：]*(.+)/is.exec(said)?.[1]
  if (note)
    return { toolCalls: [{ name: 'annals_write', args: { title: note.split('\n')[0]!.slice(0, 80), body: note } }] }
  const personal = /^(?:about me\b|关于我)[\s:：，,]*(.+)/i.exec(said)?.[1]
  if (personal)
    return { toolCalls: [{ name: 'annals_write', args: { title: personal, body: '', personal: true, keep: true } }] }
  if (query) return { toolCalls: [{ name: 'annals_query', args: { query } }] }
  return /^(?:week|本周)$/i.test(said)
    ? { toolCalls: [{ name: 'annals_query', args: { since: '7 days', scope: 'all' } }] }
    : INTRODUCTION
}
