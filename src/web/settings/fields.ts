// How each setting is shown. The type makes a new setting need a field.
import type { SettingKey } from '../../settings/schema.ts'
import { words, type Words } from '../../shared/words.ts'

/** How one setting is labelled and edited. */
export interface Field {
  label: Words
  hint?: Words
  /** What an empty field means, where no global value applies. */
  unset?: Words
  /** `''` stands for unset. Without choices or a kind, a switch. */
  choices?: Record<string, Words>
  kind?: 'text' | 'number' | 'zone'
}

/** The settings that need no editor of their own. */
export type FieldKey = Exclude<SettingKey, 'pins.skills' | 'pins.without' | 'journal.documents'>

const CACHE = words('Switching costs open sessions their prefix cache once.', '切换会让已打开的会话失去一次前缀缓存。')
const tool = (name: string): Field => ({ label: words(`Tool annals_${name}`, `工具 annals_${name}`), hint: CACHE })

/** The field of each such setting. */
export const FIELDS: Record<FieldKey, Field> = {
  enabled: {
    label: words('Use Daybook', '使用 Daybook'),
    hint: words('The clock, pinned skills and the journal together.', '时钟、固定技能和日志的总开关。'),
  },
  language: {
    label: words('Language', '语言'),
    choices: {
      auto: words('As the browser', '跟随浏览器'),
      en: words('English', 'English'),
      zh: words('中文', '中文'),
    },
  },
  timeZone: {
    label: words('Time zone', '时区'),
    hint: words("For the clock and the journal's days.", '用于时钟和日志的日期。'),
    unset: words('Empty follows the browser.', '留空则跟随浏览器。'),
    kind: 'zone',
  },
  'clock.enabled': { label: words('Tell the agent the time', '告诉智能体当前时间') },
  'clock.style': {
    label: words('Style', '样式'),
    choices: {
      compact: words('Compact', '紧凑'),
      line: words('Line, each turn', '每轮一行'),
      stamp: words('Sentence, each message', '每条消息一句'),
      date: words('Date only', '仅日期'),
    },
  },
  'clock.subagents': { label: words('Clock for subagents', '子智能体也有时钟') },
  'clock.refreshMinutes': {
    label: words('Minutes between readings in a long turn', '长回合中的报时间隔（分钟）'),
    kind: 'number',
  },
  'pins.enabled': { label: words('Send pinned skills', '发送固定技能') },
  'pins.subagents': { label: words('Pinned skills for subagents', '子智能体也用固定技能') },
  'pins.indicator': { label: words('Show pinned skills under the composer', '在输入框下显示固定技能') },
  'journal.enabled': { label: words('Keep journals', '记日志'), hint: CACHE },
  'journal.newWorkspaces': {
    label: words('In a new workspace', '在新工作区'),
    choices: { ask: words('Ask me', '询问我'), on: words('Start one', '直接启用'), off: words('Keep none', '不启用') },
  },
  'journal.briefing': {
    label: words('Briefing', '简报'),
    hint: words('Kept and latest titles, once a session.', '每个会话一次：保留的条目和最近的标题。'),
  },
  'journal.hints': {
    label: words('Hints', '提示'),
    hint: words(
      'Titles that match your message, or cite a file being worked on.',
      '与你的消息相符，或引用了当前文件的条目标题。',
    ),
  },
  'journal.sessions': {
    label: words('Search past sessions', '搜索过往会话'),
    hint: words(
      'What was said, masked, in a cache on this machine. Off deletes it.',
      '对话内容经遮盖后缓存在本机。关闭即删除。',
    ),
    choices: { ask: words('Ask me', '询问我'), on: words('On', '开'), off: words('Off', '关') },
  },
  'journal.author': {
    label: words('Your name in entries', '条目中的署名'),
    unset: words("Empty uses git's user.name.", '留空则使用 git 的 user.name。'),
    kind: 'text',
  },
  'journal.searchableElsewhere': {
    label: words('Let other projects search the journal', '允许其他项目搜索此日志'),
    hint: words('Only when a search asks for all projects.', '仅在搜索指明所有项目时。'),
  },
  'journal.standingTokens': {
    label: words('Tokens for standing decisions in the briefing', '简报中常设决定的 token 预算'),
    kind: 'number',
  },
  'journal.reminder': {
    label: words('Remind the agent to record', '提醒智能体记录'),
    hint: words(
      '“Every turn” costs an extra request after each turn with edits.',
      '“每轮”会在每个有改动的回合后多发一次请求。',
    ),
    choices: {
      smart: words('When work builds up', '工作积累时'),
      'every-turn': words('Every turn', '每轮'),
      off: words('Never', '从不'),
    },
  },
  'journal.subagents': {
    label: words('Briefing, hints and reminders for subagents', '子智能体也接收简报、提示和提醒'),
  },
  'journal.rules': { label: words('Standing rules on what to record', '关于记录什么的常设规则') },
  'journal.skill': { label: words('The writing guide, as a skill', '写作指南技能') },
  'journal.git': {
    label: words('Commit each entry', '每条都提交到 git'),
    hint: words('Needed for history and sync.', '历史记录和同步需要它。'),
  },
  'journal.folder': {
    label: words('Folder of a new journal', '新日志的文件夹'),
    unset: words('Empty means daybook, or 日志 in Chinese.', '留空则中文用“日志”，其他语言用 daybook。'),
    kind: 'text',
  },
  'journal.format': {
    label: words('Layout of new entries', '新条目的格式'),
    choices: {
      '': words("The journal's own", '沿用日志原有'),
      plain: words('Plain', '普通'),
      annals: words('dsh-annals', 'dsh-annals'),
    },
  },
  'journal.tools.init': tool('init'),
  'journal.tools.write': tool('write'),
  'journal.tools.query': tool('query'),
  'journal.tools.links': tool('links'),
  'journal.probe': {
    label: words('Log missed look-ups', '记录未命中的查找'),
    hint: words('In .dsh/annals-probe.jsonl, without your words.', '写入 .dsh/annals-probe.jsonl，不含你的原话。'),
  },
}
