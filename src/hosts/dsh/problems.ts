import { explain, words, type Words } from '../../shared/words.ts'

const FEATURES = {
  session: words('Daybook', 'Daybook'),
  settings: words('Saving settings', '保存设置'),
  clock: words('The clock', '时钟'),
  pins: words('Pinned skills', '固定技能'),
  skills: words('Looking up a pinned skill', '查找固定技能'),
  prompt: words('The system prompt section', '系统提示词段落'),
  log: words("Following the session's log", '读取会话日志'),
  files: words('Hints for files', '文件提示'),
  command: words('The /daybook command', '/daybook 命令'),
  tools: words("The journal's tools", '日志工具'),
  guide: words("The journal's skill", '日志技能'),
  journal: words('The journal', '日志'),
  alerts: words('Checking for lost entries', '检查丢失的条目'),
  hints: words('Hints', '提示'),
  nudges: words('Reminders', '提醒'),
  quiet: words('Reading whether the session is quiet', '读取会话的静默状态'),
  saveQuiet: words('Saving a wish for privacy', '保存保密要求'),
  browser: words('The web UI', '网页界面'),
}

/** A part of Daybook that can fail alone. */
export type Feature = keyof typeof FEATURES

/** Nothing of ours may fail a turn or the boot. A feature that fails is skipped, and named until it works again. */
export class Problems {
  #current = new Map<string, Words>()
  #onNew: (problem: Words) => void

  constructor(onNew: (problem: Words) => void) {
    this.#onNew = onNew
  }

  get all(): Words[] {
    return [...this.#current.values()]
  }

  attempt<T>(feature: Feature, work: () => T): T | undefined {
    try {
      const result = work()
      this.#current.delete(feature)
      return result
    } catch (error) {
      return this.#fail(feature, error)
    }
  }

  async attemptAsync<T>(feature: Feature, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      const result = await work()
      this.#current.delete(feature)
      return result
    } catch (error) {
      return this.#fail(feature, error)
    }
  }

  #fail(feature: Feature, error: unknown): undefined {
    const [name, cause] = [FEATURES[feature], explain(error)]
    const problem = words(`${name.en} failed and was skipped: ${cause.en}`, `${name.zh}出错，已跳过：${cause.zh}`)
    const known = this.#current.get(feature)?.en === problem.en
    this.#current.set(feature, problem)
    if (!known) this.#onNew(problem)
    return undefined
  }
}
