// The wordings of a wish for privacy: a refusal, a word for keeping, and something that points at this talk.

/**
 * A sentence meets a rule if it matches every one of its patterns, anywhere. A large pattern takes milliseconds to
 * compile, so a rule starts with cues: small patterns that hold for all that the large ones match.
 */
type Rule = string[]

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`

function english(): Rule[] {
  const upTo = (words: number): string => `(?: [\\w']+){0,${words}}?`
  /** What ends a phrase, so that "this" is the talk and not "this error". */
  const end = String.raw`(?= ?(?:$|[^\w\s'"-]|- |(?:and|but|because|since|as|so|if|please|pls|thanks|ok|okay|anywhere|anymore|though|either|down|up|today|tonight|now|later|for|at all|from|in this)\b))`
  const negative = String.raw`(?:not|no|never|\w+n't|dont|nothing|none|nobody|without|stop|skip|avoid|refrain|out of|off)\b`
  const request = anyOf(
    "(?<!\\b(?:we|they|i|which|that) )(?:don'?t|do not|never)|no need|needn'?t|not worth|(?:i|we) (?:don'?t|do not) (?:want|need)",
    "(?:let'?s|you|please|we|rather|better|mind|prefer|to) not|you (?:\\w+n'?t|\\w+ not)|no (?:point|reason)",
    'stop(?! and)|quit|avoid|skip|without|refrain|hold off|pause',
  )
  const record = 'log(?:ging)?|record(?:ing)?|journal(?:l?ing)?|remember(?:ing)?|memori[sz]e'
  const keep = anyOf(
    record,
    'sav(?:e|ing)|stor(?:e|ing)|not(?:es?|ing)|keep(?:ing)?|document(?:ing)?|retain|archive|persist|capture|index|track',
    'share|repeat|mention|write(?: about| down| up|(?= \\w+ up))|hold on ?to|trace|entry',
  )
  const kept =
    '(?:logged|recorded|journall?ed|saved|stored|remembered|noted|kept|documented|retained|archived|indexed|searchable|written|unrecorded|on (?:the )?record|on file)'
  const talk = anyOf(
    `(?:this|our|today'?s)(?: \\w+)? (?:conversation|convo|chat|session|discussion|talk|exchange)s?\\b|the (?:conversation|chat)(?: history)?${end}|today'?s work`,
    '(?:future|later|other) (?:sessions|chats|conversations)',
    "(?:what(?:ever)?|anything|everything|things?|stuff) (?:i|we)(?:'\\w+)?(?: \\w+){0,3} (?:sa(?:y|id)|t(?:ell|old)|discuss|talk|shar|mention|typ|wr[io]te|ask|did\\b)",
    'what (?:follows|comes next)|(?:the|this|that) (?:next|last) (?:part|bit|thing|message)|my (?:\\w+ )?(?:messages?|words|remarks?|rant|questions?)\\b|about (?:me|my)\\b|any of (?:this|that|it)\\b',
  )
  const it = `(?:this|that|it|these|anything|everything|me|us|the (?:following|above|rest|details))(?: (?:one|part|bit|stuff|change|fix|edit|task|work|info|information|decision|idea|question|topic|thing|time|here|yet))?${end}`
  const journal = '(?:journal|daybook|annals|diary)\\b'
  const notes = `(?:(?:your|the|any|my|our)(?: \\w+)? (?:notes|memory|history|books|minutes|transcript)|the record|(?:your|the) log|your (?:logs|records)|memory|search|writing)${end}`
  const cue = {
    negative: "(?:not?|never|dont|nothing|none|nobody|without|stop|skip|avoid|refrain|out of|off|\\w+n't)\\b",
    request:
      "dont|not\\b|never|no [npr]|needn|\\w+n'?t\\b(?<=n't|you \\w+)|stop|quit|avoid|skip|without|refrain|hold off|pause",
    keep: 'log|record|journal|remember|memori|sav|stor|not[ei]|keep|document|retain|archive|persist|capture|index|trac|share|repeat|mention|write|hold on|entry',
    talk: 'conv|chat|session|discussion|talk|exchange|today|what (?:foll|comes)|\\w+ (?:i|we)\\b(?<=(?:what|ever|things?|stuff) \\w+)|(?:next|last) [pbtm]|my (?:\\w+ )?(?:mess|word|r[ea]|quest)|about m|any of',
    it: 'th(?:is|at|ese|e (?:foll|above|rest|details))|it\\b|anything|everything|me\\b|us\\b',
    journal: 'journal|daybook|annals|diary',
    notes: 'notes|memory|history|books|minutes|transcript|record|(?:your|the) log|search|writing',
  }
  return [
    [
      cue.negative,
      cue.talk,
      negative,
      `(?:${keep}|${kept}|logs|records|writ\\w+|history|memory|search\\w*|show\\w* up|see|read|know|find|leave)\\b`,
      talk,
    ],
    [
      'forget|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit',
      cue.talk,
      `(?:forget|erase|delete|wipe|discard|scrub|purge|hide|exclude|omit)${upTo(2)} ${talk}`,
    ],
    [
      cue.request,
      `(?:${cue.keep})\\w*(?: \\w+){0,2} (?:${cue.it})`,
      `${request}${upTo(4)} ${keep}(?: (?:of|on|about|for))? ${it}`,
    ],
    [
      cue.request,
      'log(?:ging)?\\b|record|journal|remember|memori|note|entr|trace',
      `${request}${upTo(3)} (?:${record}|(?:tak|mak|keep|leav|writ|creat|add)\\w* (?:an? |any )?(?:notes?|records?|entry|entries|trace))${end}`,
    ],
    [
      cue.request,
      'log|record|journal|remember|memori|save|store|note',
      'my|our|what|any',
      `${request}${upTo(2)} (?:${record}|save|store|note) (?:my|our|what|anything|any of)\\b`,
    ],
    [
      'skip|no|without|forget',
      'write-?up|note|minutes|entry',
      `(?:skip|no|without|forget) (?:the |an? |any )?(?:write-?up|note[- ]?taking|minutes|notes|entry)(?: this time)?(?:$|[,.!]| please| today)`,
    ],
    [
      'nothing|none of',
      'get|be',
      `(?:nothing|none of)${upTo(4)} (?:gets?|should be|must be|is to be|needs to be) ${kept}`,
    ],
    [cue.request, 'down', `${request}${upTo(2)} (?:writ(?:e|ing)|jot|not(?:e|ing)|take|put)${upTo(5)} down\\b`],
    [cue.request, cue.journal, `${request}${upTo(9)} ${journal}`],
    [
      cue.request,
      `(?:in|into|to|on) (?:\\w+ ){0,2}(?:${cue.notes})`,
      `${request}${upTo(7)} (?:in|into|to|on) ${notes}`,
    ],
    [
      `(?:out of|off|from) (?:\\w+ ){0,3}(?:${cue.journal}|${cue.notes})`,
      'keep|leav|omit|exclud|strik|hid|drop|scr|eras|wip|remov|stay|remain',
      `(?:keep|leav|omit|exclud|strik|hid|drop|scrub|scratch|eras|wip|remov|stay|remain)\\w*${upTo(7)} (?:out of|off(?: of)?|from) (?:(?:\\w+ ){0,2}${journal}|${notes}|the logs?${end})`,
    ],
    [
      cue.negative,
      `${cue.journal}|notes|record`,
      `${negative}${upTo(6)} (?:for|in|into|to) (?:the|your|my) (?:${journal}|(?:notes|record)${end})`,
    ],
    [
      `no (?:more )?(?:${cue.journal}|log|re[cm]|memor|note|entry|trace)`,
      `(?:^|[,:;] |please |and |leave |make |keep |take )no (?:more )?(?:${journal}|(?:${record}|note[- ]?taking|notes?|records|logs|entry|trace|memory)(?: needed| necessary| of this)?${end})`,
    ],
    [
      'disable|suspend|off|mute|alone',
      `${cue.journal}|recording|memory|note`,
      `(?:disable|suspend|turn off|switch off|mute) (?:the |your )?(?:${journal}|journall?ing|recording|memory|note[- ]?taking)|(?:journal\\w*|daybook|recording|memory) (?:off|alone)${end}`,
    ],
    [
      cue.negative,
      `${kept}|show\\w* up|found|com\\w+ (?:up|back)`,
      'be|get|want|need|like|let',
      `(?:(?:this|that|it)(?: one)?${upTo(2)} ${negative}(?: need)?(?: to)? (?:be|get)|(?:don'?t|do not|wouldn'?t) (?:want|need|like|let)${upTo(5)}) (?:${kept}|show\\w* up|found|com\\w+ (?:up|back))${end}`,
    ],
    [
      'nobody|no.one|any(?:one|body)',
      `(?:nobody|no one|no-one|(?:don'?t|do not) (?:want|let) any(?:one|body))(?: else)?${upTo(3)} (?:see|know|read|hear|find)(?: out)?(?: about)?(?: ${it}|$|\\.)`,
    ],
    ['record', '(?<!\\b(?:read|take|pull|get|comes?)\\b[^,:]{0,30})off[- ](?:the[- ])?record\\b'],
    [
      'between (?:us|our|you|the two)',
      `(?:just|stays?|remains?|strictly|this is|keep${upTo(2)}|^) ?between (?:us|ourselves|you and (?:me|i)|the two of us)\\b`,
    ],
    [
      '(?:private|confidential|personal|secret|sensitive|incognito|yourself|wraps|quiet|unrecorded)\\b',
      'this|that|it|keep|leave|treat|consider|is|was|stay|remain|be|\\w+.s',
      `(?:(?:keep|leave|treat|consider) (?:${talk}|(?:this|that|it)(?: one| all)?)(?: as)?|(?:${talk}|this|that|it)(?:'s| is| was| stays| remains|(?: to| should| must| can) (?:stay|remain|be kept))(?: (?:all|strictly|very|a|kind of|a bit))?) (?:private|confidential|personal|secret|sensitive|incognito|to yourself|under wraps|quiet|unrecorded)(?: matter| stuff)?${end}`,
    ],
    [
      'private|confiden|incognito|eyes|ears|tell any',
      `(?:private|confidential) (?:chat|conversation|session)|incognito|in (?:strict )?confidence${end}|confidentially|your (?:eyes|ears) only|(?:don'?t|do not) tell any(?:one|body)`,
    ],
    [
      'forget|pretend',
      `(?<!(?:never|not|n'?t|i'll|to) )forget (?:(?:that )?i (?:ever |just )?(?:said|told|mentioned|asked)|(?:all of )?this${end})|pretend (?:i|you|this|that)${upTo(1)} (?:never|didn'?t)`,
    ],
  ]
}

function chinese(): Rule[] {
  const upTo = (characters: number): string => `[^，。！？；,!?;]{0,${characters}}?`
  const end = String.raw`[里中]?[面上]?[了啦吧哈哦啊呀喔嘛]*(?=$|[^\w\u4e00-\u9fff"'“”‘’「」_/-]|就[行好]|即可|谢谢|好[吗不]|行[吗不]|可以吗)`
  const request = anyOf(
    '(?<![要用需])不(?:要|用|必|需要?|准|许|可以|得|想|希望|愿|值得|方便|适合|该|应该?|能)|[无毋][需须]|没有?必要|勿|甭|禁止|唔[好使]',
    '(?<![分特区个识级类告性差])别(?![忘人的名])|停止|暂停',
  )
  const journal = '(?:日志|日记|笔记|记忆|记录|档案|备忘录?|本子|历史| ?(?:journal|daybook|annals))'
  const record = anyOf(
    '(?<![忘标登])记(?:录|载|住)?(?:下来?|低|在案|上|着)?',
    `(?:[到进在入写做作留碰动记]|留下|任何)${journal}`,
    '写下来?|[写记存]进去|留下?(?:痕迹?|档|底)|存档|归档|外传| ?(?:journal|log)',
  )
  const keep = anyOf(
    record,
    '保存|保留|存(?![在取])(?:储|下来|起来)?|留[存下着]?|写|提(?![交供示取高升醒前])|搜到|搜索|查到|看到|知道|泄露',
  )
  const talk = anyOf(
    '(?:这|本|此|今天|我们|咱们)[个次些段轮场的]{0,2}(?:对话|会话|聊天|谈话|讨论|交流|话题?|事[情儿]?|内容)|聊天(?:记录|内容)|对话记录',
    '(?:刚才|刚刚|接下来|下面|以下|以上|上面|后面|今天|我们?)(?:我?(?:[跟和]你)?[要所]?(?:[说讲聊问]|提到|告诉你)过?的|的?(?:内容|话|对话)|[那这][段句些个])|[这那][件种点]小?事|私事|私人|我的隐私|敏感(?:内容|话题)|关于我',
  )
  const it = '(?:[这那本此][个次些条段句块]|这部分|它)'
  const clause = String.raw`(?<=^|[，。！？；：,.!?;:（(]|[\u4e00-\u9fff] )\s?(?:${it}|今天)?(?:的?(?:改动|修改))?[就都也先请你]{0,3}`
  const keeping = '[记存留写提搜]|日志|档|备忘|本子|历史|外传|查到|看到|知道|泄露|journal|log|daybook|annals'
  const cue = {
    request: '[不别无毋没勿甭禁唔停]',
    record: '[记留档]|日志|备忘|本子|历史|写下|进去|外传|journal|log|daybook|annals',
    keep: keeping,
    /** A word for keeping, shortly before a phrase ends. */
    ending: `(?:${keeping})[录载住下来低在案上着进去痕迹底储起到索忆子这那本此个次些条段句块部分它任何东内西容里中面了啦吧哈哦啊呀喔嘛]*(?![\\u4e00-\\u9fff](?<![就即谢好行可]))`,
    talk: '[话事聊私]|讨论|交流|内容|关于我|[说讲问到你]过?的|[那这][段句些个]',
  }
  return [
    [cue.request, cue.keep, cue.talk, `(?:${request}|不(?=[记存留写]))${upTo(14)}${keep}`, talk],
    [cue.request, cue.record, cue.ending, `${request}${upTo(10)}${record}(?:${it}|任何[东内][西容])?${end}`],
    [
      cue.request,
      '[这那本此它]',
      cue.ending,
      `${request}(?:${upTo(3)}${it}${upTo(6)}${keep}|${upTo(2)}${keep}${it})${end}`,
    ],
    [
      '[记志档].{1,2}[免算省不别]|[记志].{0,4}[关停]|忘|听听',
      `(?:记录?|日志|日记|笔记|存档)[就先都也]{1,2}(?:免了|算了|省了|不[用必要][写记做]?了?|别[写记做]了?)${end}|把(?:日志|日记|记录|记忆)(?:功能)?先?[关停][了掉]|[就请都][把它这个些]{0,3}忘[了掉]吧?${end}|听听就[好行]`,
    ],
    [
      cue.request,
      journal,
      `${request}[往在]${journal}[里中]?面?[写记提留放]|${journal}[里中]面?[就也]?${request}(?:写|记|提|出现)(?:${it}|${end})`,
    ],
    [
      `${cue.request}|[跳关免]`,
      cue.ending,
      `${clause}(?:${request}再?被?(?!写${end}|(?<=先..?)保存)${keep}|不再?(?:${record}|保存|存)|(?:跳过|关掉|关闭)${journal})${end}|(?<![避难持])免记${end}`,
    ],
    ['保密', `(?:${talk}${upTo(4)}|${clause}|[请帮替给]我?)(?:要|得)?保密`],
    ['忘|[删抹]掉', cue.talk, `${talk}${upTo(6)}(?:忘[掉了]|删掉|抹掉)|(?:忘[掉了记]|删掉|抹掉)${talk}`],
    [
      '知|之间|当我没|私下|悄悄|[别何他]人|说出去',
      `你知我知|你(?:自己)?知道就[行好]|[仅只]限?于?在?(?:你我|我们俩?|咱们?俩?)之间|当我没[说讲提问]|私下(?:[说聊讲]|[跟和]你)|悄悄(?:话|告诉你)|${request}(?:告诉|让)(?:别人|任何人|其他人)|${request}说出去`,
    ],
    [
      '私[事人]|隐私|[秘机]密|无痕',
      `(?:这|${talk})是(?:我的|个人|个)?(?:私事|隐私|秘密|机密|私人的?事)|无痕(?:模式|对话|会话)${end}`,
    ],
  ]
}

let rules: Record<'latin' | 'han', Rule[]> | undefined
const compiled = new Map<string, RegExp>()

function regExpOf(pattern: string): RegExp {
  if (!compiled.has(pattern)) compiled.set(pattern, new RegExp(pattern))
  return compiled.get(pattern)!
}

/** Where the wish is, in a sentence in lower case and simplified characters. The Chinese rules run only if it has some. */
export function wishIn(sentence: string): number | undefined {
  rules ??= { latin: english().map(rule => rule.map(pattern => String.raw`(?<!\w)(?:${pattern})`)), han: chinese() }
  const tried = [...(/[a-z]/.test(sentence) ? rules.latin : []), ...(/[\u4e00-\u9fff]/.test(sentence) ? rules.han : [])]
  const met = tried.find(rule => rule.every(pattern => regExpOf(pattern).test(sentence)))
  return met && regExpOf(met.at(-1)!).exec(sentence)?.index
}
