// Hears a wish for privacy. A match only stops nudges and leaves the session out of search, so the rules are broad.
import { simplified } from '../shared/chinese.ts'
import { mask } from '../shared/secrets/find.ts'
import { clip, oneLine, sliceWhole } from '../shared/text.ts'

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`

function englishWishes(): string {
  const upTo = (words: number): string => String.raw`(?: [\w']+){0,${words}}?`
  const not = anyOf(
    "(?<!\\b(?:we|they|i|which|that) )(?:don'?t|do not|never)",
    "no need (?:to|for)|needn'?t|(?:let'?s|you|please|rather|better|mind|prefer|to) not|you (?:didn'?t|shouldn'?t|mustn'?t|(?:should|must|need) not)",
    'stop|quit|avoid|skip|without|refrain from|hold off on',
  )
  const soft = '(?: (?:you|ever|even|please|bother|need|have|to|go|actually))*'
  const keep = anyOf(
    'log(?:ging)?|record(?:ing)?|journal(?:l?ing)?|sav(?:e|ing)|stor(?:e|ing)|remember(?:ing)?|memori[sz]e',
    'not(?:e|ing)|keep(?:ing)?|document(?:ing)?|retain|archive|persist|capture|index|track|share|repeat',
  )
  const kept =
    '(?:logged|recorded|journall?ed|saved|stored|remembered|noted|kept|documented|retained|archived|indexed|searchable|written (?:down|up|anywhere))'
  const talk = '(?:conversation|convo|chat|session|discussion|talk|exchange|thread)s?'
  const journal = '(?:journal|daybook|annals|diary)'
  const notes = anyOf(
    `(?:(?:the|your|my|our|any|a) )?(?:\\w+ )?${journal}`,
    '(?:your|the|any) (?:notes|memory|records?|history)',
    'your logs?|memory',
  )
  const end = String.raw`(?= ?(?:$|[^\w\s'"-]|- |(?:and|but|because|since|as|so|please|pls|thanks|ok|okay|anywhere|though|either|down|today|tonight|now|for (?:now|today|later|this)|at all|from (?:now|here|this)|in this)\b))`
  const said = anyOf(
    `(?:this|that|our|the|today'?s)(?: \\w+)? ${talk}|today'?s work`,
    '(?:what|anything|everything|whatever|things) (?:i|we)\\b|what (?:follows|comes next)|the following|the (?:next|last) (?:part|bit|thing)',
  )
  const it = `(?:(?:any|all) of )?${anyOf(said, `(?:this|that|it|these|anything)(?: (?:one|part|bit|stuff|change|fix|task|work|info|information|here))?${end}`)}`
  return String.raw`\b${anyOf(
    `${not}${soft} ${keep} ${it}`,
    `${not}${soft} (?:log|logging|record|recording|journal|journall?ing)${end}`,
    `${not}${soft} (?:writ(?:e|ing)|jot|not(?:e|ing)|take|put)${upTo(5)} (?:down|up)\\b(?! (?:the|a|an|with)\\b)`,
    `${not}${soft} (?:tak|mak|keep|leav|writ|creat|add)(?:e|ing)? (?:an? |any )?(?:(?:notes?|records?|entry|entries|trace|log)(?:${end}| (?:of|on|about|for) ${it}))`,
    `${not}(?! (?:and|forget|hesitate|fail)\\b)${upTo(9)} ${journal}\\b`,
    `${not}${soft} (?:put|add|write|save|mention|include|commit|store|keep|enter)${upTo(6)} (?:in|into|to|on) ${notes}${end}`,
    `(?:keep|leave|omit|exclude|strike|hide|drop|scrub|stays?|remains?)${upTo(7)} (?:out of|off(?: of)?|from) (?:${notes}|search|the (?:books|logs?))${end}`,
    `(?:nothing|none of|not|shouldn'?t|mustn'?t|doesn'?t|won'?t)${upTo(6)} (?:for|in|into|to) (?:the|your|my) (?:${journal}|notes|record)${end}`,
    `(?<!(?:\\bis|\\bare|was|has|have|'s|emits|with) )no (?:more )?(?:${journal}\\b|journall?ing|note[- ]?taking|(?:notes?|records?|recording|logging|entry|trace|memory)(?: needed| necessary)?(?:${end}| (?:of|on|about|for) ${it}))`,
    `(?:pause|disable|suspend|turn off|switch off|mute) (?:the |your )?(?:${journal}|journall?ing|recording|memory|note[- ]?taking)${end}`,
    `(?:don'?t|do not|wouldn'?t) (?:want|need|like)${upTo(6)} (?:${kept}|(?:record|trace|log|notes?) of|${keep} ${it}|in ${notes}${end})`,
    `(?:${said}|this|that|it)(?: one)?${upTo(2)} (?:not|never|shouldn'?t|mustn'?t|needn'?t|isn'?t|doesn'?t need)(?: to)? (?:be|get) ${kept}${end}`,
    `(?:nothing|none of)${upTo(5)} (?:should|must|is to|gets?|needs to)(?: be)? ${kept}`,
    '(?<!\\b(?:read|take|pull|get|comes?)\\b[^,:]{0,30})off[- ]the[- ]record|off[- ]record\\b',
    `(?:just|stays?|remains?|strictly|this is|keep${upTo(2)}|^) ?between (?:us|ourselves|you and (?:me|i)|the two of us)\\b`,
    `(?:keep|treat|consider) (?:${said}|this|that|it)${upTo(4)} (?:private|confidential|secret|incognito|to yourself|under wraps|quiet|unrecorded)${end}`,
    `(?:${said}|this|that|it)(?:'s| is| was| stays)(?: (?:all|strictly|very|a|kind of))? (?:private|confidential|personal|secret)(?: matter)?${end}`,
    `(?:private|confidential|incognito) ${talk}|(?:go|going) incognito|in (?:strict )?confidence${end}|(?:don'?t|do not) tell any(?:one|body)`,
    `(?<!(?:never|not|n'?t|won't|i'll|to) )forget (?:(?:that )?i (?:ever |just )?(?:said|told|mentioned|asked)|(?:about )?${said}|(?:all of )?this${end})`,
    `pretend (?:i (?:never|didn'?t)|(?:this|that)${upTo(1)} never)`,
  )}`
}

function chineseWishes(): string {
  const not = anyOf(
    '(?<![要用需])不(?:要|用|必|需要?|准|许|可以|得|想|希望)|[无毋][需须]|没必要|勿|甭|禁止',
    '(?<![分特区个识级类告性差])别|停止|暂停',
  )
  const soft = '(?:再|去|给我|帮我|你|特意|专门)*'
  const inner = String.raw`[^，。！？；,!?;]`
  const journal = '(?:日志|日记|笔记|记忆|记录|档案|备忘录?| ?(?:journal|daybook|annals))'
  const record = anyOf(
    `记(?:录|载|住)?(?:下来?|[到进在入]?${journal})?`,
    `(?:写|存|放|加|录|收)?[到进在入]${journal}|(?:写|做|作|留下?|碰|动)(?:任何)?${journal}`,
    '写下来?|留(?:痕迹?|档|底)|存档|归档|外传| ?(?:journal|log)',
  )
  const save = '(?:保存|保留|存(?:储|下来|起来)?|留存|留下?|写|提)'
  const end = String.raw`[里中]?(?:面|上)?[了啦吧哈哦啊呀喔嘛]*(?=$|[^\p{L}\p{N}"'“”‘’「」_/-]|就[行好]|即可|谢谢|好[吗不]|行[吗不]|可以吗)`
  const talk = anyOf(
    '(?:这|那|本|此|今天|我们|咱们)[个次些段轮场的]{0,2}(?:对话|会话|聊天|谈话|讨论|话题?|事[情儿]?|内容)',
    '(?:刚才|刚刚|接下来|下面|以下|以上|上面|后面|今天|我)(?:我?[要所]?[说讲聊]的[话事]?|的?(?:内容|话|对话)|[那这][段句些个])|[这那][件种点]小?事|私事',
  )
  const it = anyOf(talk, '(?:这|那|本|此)[个次些条段句]|这部分|它')
  const clause = String.raw`(?<=^|[，。！？；：,.!?;:（(]|\p{sc=Han} )\s?(?:${it}|今天)?(?:的?(?:改动|修改))?[就都也先请你]{0,3}`
  return anyOf(
    `${not}${soft}${record}(?:${it}|任何[东内][西容])?${end}`,
    `${not}${soft}(?:${record}|${save})(?:关于)?${talk}`,
    `${not}${soft}[把将让为给]?${inner}{0,3}${it}${inner}{0,8}?(?:${record}|${save})${end}`,
    `${not}${soft}(?:${record}|${save})${it}${end}`,
    `${not}${soft}[往在]${journal}[里中]?面?(?:写|记|提|留|放)|${journal}[里中]面?[就也]?${not}(?:写|记|提|出现)${anyOf(it, end)}`,
    `(?:${talk}${inner}{0,4}?|${clause})(?:${not}|不)${soft}[被会]?(?:${record}|${save})${end}`,
    `${clause}(?:跳过|关掉|关闭)${journal}${end}|(?<![避难持])免记${end}`,
    `(?:${talk}${inner}{0,4}?|${clause}|[请帮替给]我?)(?:要|得)?保密${end}`,
    `你知我知|[仅只]限?于?在?(?:你我|我们俩?|咱们?俩?)之间|当我没[说讲提问]|私下(?:[说聊讲]一?[句下说聊]|[跟和]你)|别(?:告诉别人|说出去)`,
    `${talk}${inner}{0,3}忘[掉了]吧|忘[掉了记]${talk}|(?:这|${talk})是(?:我的|个人)?(?:私事|隐私|秘密|私人的?事)|无痕(?:模式|对话|会话)${end}`,
  )
}

/** One spelling of each word, at the same length. 紀錄 is Taiwan's word for a record. */
const normalized = (sentence: string): string =>
  simplified(sentence)
    .replace(/[‘’＇]/g, "'")
    .replaceAll('纪录', '记录')

/** Compiling the rules takes longer than most steps, so only a sentence with one of their words meets them. */
const RULES = [
  {
    words:
      /log|record|journal|daybook|annals|diary|sav|stor|mem|note|noting|keep|kept|document|retain|archive|persist|capture|index|search|track|share|repeat|writ|jot|down|trace|entr|books|between|priva|confiden|secret|personal|incognito|tell|forget|pretend/i,
    wishes: new RegExp(englishWishes(), 'i'),
  },
  {
    words: /[记志存留写提传密私忘痕档知间]|没[说讲问]|告诉|说出|[要用别] ?[jdal]/,
    wishes: new RegExp(chineseWishes(), 'u'),
  },
]

function wishAt(sentence: string): number | undefined {
  const text = normalized(sentence)
  return RULES.map(({ words, wishes }) => (words.test(text) ? text.search(wishes) : -1)).find(at => at >= 0)
}

/** Code and quotations are not the user speaking. */
const QUOTED = /```[^]*?```|`[^`\n]*`|^[ \t]*(?:>|\/\/).*$/gm
const SENTENCE_END = /(?<=[。！？]|[.!?](?=\s))|[\r\n]/
/** A longer one is pasted data, with the user's own words at its ends. */
const LONGEST_SPOKEN = 2000
const LONGEST_SENTENCE = 200

const endsOf = (sentence: string): string =>
  sentence.length > LONGEST_SPOKEN
    ? `${sentence.slice(0, LONGEST_SPOKEN / 2)}"${sentence.slice(-LONGEST_SPOKEN / 2)}`
    : sentence

/** The first sentence of the user's `message` that asks for privacy, masked and cut short. */
export function asksForPrivacy(message: string): string | undefined {
  const sentences = message.replace(QUOTED, '"…"').split(SENTENCE_END).map(oneLine)
  const found = sentences.find(sentence => wishAt(endsOf(sentence)) !== undefined)
  if (!found) return undefined
  const masked = mask(found)
  const start = masked.length > LONGEST_SENTENCE ? Math.max(0, (wishAt(masked) ?? 0) - LONGEST_SENTENCE / 4) : 0
  return clip(sliceWhole(masked, start), LONGEST_SENTENCE)
}
