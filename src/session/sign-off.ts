// Hears that the user is leaving. A wrong match costs one line in a request that is made anyway.

const FOR_TODAY = String.raw`for (?:today|tonight|the (?:day|night|week(?:end)?))`
const ENGLISH = [
  String.raw`(?:good ?)?bye|good ?night|see (?:you|ya|u)|cya|ttyl|gotta (?:go|run)|(?:have|need) to (?:go|run|leave) now`,
  String.raw`(?:signing|logging|clocking) (?:off|out)(?! of)|heading (?:out|home)|off to bed|call(?:ing)? it a (?:day|night)`,
  String.raw`(?:all|it|done|enough|stop(?:ping)?(?: here)?) ${FOR_TODAY}|that['’]?s (?:all|it) for now|that['’]?s all(?=\W*$|\W+thank)`,
  String.raw`(?:let['’]?s|we can|time to) (?:wrap (?:it |this )?up|stop here)|that['’]?s a wrap|we['’]?re done(?: here|\W*$)`,
  String.raw`(?:continue|resume|talk|pick (?:this|it) up|finish(?: this| it)?|the rest) (?:tomorrow|next week|on monday)`,
].join('|')
const CHINESE = [
  '再[见見]|拜拜|晚安|收工|下班[了啦咯]|(?:明天|下周|下週|周一|回头|回頭|改天|下次)(?:[见見]|再[说說聊弄搞做]|再?[继繼][续續]|接[着著])',
  '(?:今天|今晚|先)就?(?:到[这這此]|[这這][样樣])|就到[这這][里裡儿]?吧|到此[为為]止|告一段落|我?先[走撤下睡]了|去睡[了觉覺]',
].join('|')
const SIGN_OFF = new RegExp(String.raw`\b(?:${ENGLISH})(?![\w'"\x60(-])|${CHINESE}`, 'i')

/** A goodbye ends its message. */
const ENDING = 80

/** Whether the user's `message` ends the day's work. */
export const signsOff = (message: string): boolean => SIGN_OFF.test(message.trimEnd().slice(-ENDING))
