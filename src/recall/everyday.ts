// The words that people say to an agent whatever the subject. Few entries hold them, so their rarity would mislead.
import { normalize, scanWords } from '../search/terms.ts'

const LIST = `
  ok okay yes yeah sure thanks thank sorry hi hello hey bye good great nice fine cool perfect wrong right bad better best
  morning night today tomorrow yesterday now later soon again still yet already once next last first second third one two three
  more less much many few other another same new old simple simpler short shorter long longer quick fast slow small big
  very really maybe instead only too here over up down out off back ahead away everything anything something nothing never until
  thing way option idea approach plan step task time minute hour day problem issue question answer reason detail example
  go going keep continue proceed start stop wait try retry finish done make made get got give take put use see look show tell say
  think know mean want need like help work explain describe summarize summary list check review confirm verify read write
  add remove delete change update edit fix undo revert redo rename move create open close save find run build compile install
  test commit push pull merge branch pr diff format lint clean refactor translate fail pass broken error bug don doesn didn isn ll m re ve
  code file function method variable line comment name output result project table text english chinese readme doc log
  ask reply speak talk understand misunderstand guess suggest recommend agree prefer choose pick decide forget remember ignore skip cancel
  leave carry hold come bring turn set send share print ship bump rebase squash stash split finish remain elaborate clarify repeat
  both each every either all rest whole full part piece bit little lot enough quite almost actually exactly probably always ever else
  well way sense mind mistake progress status warning version case point word sentence language plain clear concise careful ready
  possible easy hard correct true happen seem sound feel wonder matter lgtm hmm oh oops wow yep nope awesome excellent welcome job
  how what who why you your it this that is are do can me my we i a the to of in on and or but so not no please did does was will would should could be
  的 了 吗 呢 谁 收到 嗯 哦 哈 稍等 确定 取消 忽略 跳过 保持 原样 理解 懂 道理 建议 推荐 同意 选择 决定 记得 忘了 告诉 回答 回复 讲 说 问 展开 重复 接着 剩下
  部分 完整 简洁 清楚 仔细 具体 正确 可能 好像 感觉 真的 其实 到底 进展 进度 状态 警告 版本 打印 显示 发送 一些 两个 几个 每个 怎么 什么 如何 为什么
  好的 可以 行 对 不对 不是 不行 没有 没问题 谢谢 辛苦 抱歉 你好 早上好 晚安 再见 不错 很好 算了 知道 明白 觉得 应该 需要 能不能 要不要
  今天 明天 昨天 现在 刚才 之前 以后 然后 已经 还是 还有 一直 一起 一点 一次 一遍 一个 这个 那个 这里 那里 这样 这些 所有 全部 其他 另外
  第一 第二 第三 下一步 上一步 最后 简单 详细 大概 多久 时间 分钟 小时 几点 快点 更 太 再 先 就 都 也 把 给 让 请 吧 啊 我 你 它 在 是 有 到 来 去 做 用 干 为止
  办法 方法 方案 计划 任务 问题 原因 意思 例子 结果 内容 东西 情况 继续 开始 停止 等等 试试 重试 重新 重来 完成 看看 解释 说明 总结 列出 检查 确认
  添加 加上 删除 删掉 修改 改成 改动 更新 修复 撤销 回滚 新建 创建 打开 保存 运行 执行 启动 跑 构建 编译 安装 测试 提交 推送 合并 分支 格式化
  整理 优化 重构 翻译 处理 失败 成功 通过 错误 报错 代码 文件 函数 变量 注释 名字 输出 项目 表格 英文 中文 文档 日志`

const HAN = /[\u3400-\u9fff]/
const WORDS = LIST.trim().split(/\s+/)

let latest: { text: string; terms: Set<number> } | undefined

/** The terms of those that `text` may hold. Reading the whole list would slow a hook's process down. */
export function everydayTerms(text: string): ReadonlySet<number> {
  if (latest?.text === text) return latest.terms
  const [starts, hasHan] = [
    new Set(
      normalize(text)
        .toLowerCase()
        .match(/\b[a-z]{1,2}/g),
    ),
    HAN.test(text),
  ]
  const words = WORDS.filter(word => (word[0]! > 'z' ? hasHan : starts.has(word.slice(0, 2))))
  const terms = new Set<number>()
  scanWords(words.join(' '), term => terms.add(term))
  latest = { text, terms }
  return terms
}
