// One long poll for all views of a page.
import type { Topic } from '../hosts/dsh/browser/watch.ts'
import type { Settings } from '../settings/schema.ts'
import type { Channel } from './channel.ts'

/** How long to wait before asking a host again that did not answer. */
export const RETRY_MS = 2000
const OFFLINE = 'offline'

/** Tells the views when the journal or the settings have changed. */
export class Watcher {
  /** The user's setting. */
  language: Settings['language'] = 'auto'
  #settings = ''
  #reconnections = 0
  #isNew = true
  #channel: Channel
  #listeners = new Map<() => void, Topic | undefined>()
  #signatures: Record<string, string> = {}
  #polling?: AbortController
  #scheduled?: ReturnType<typeof setTimeout>

  constructor(channel: Channel) {
    this.#channel = channel
  }

  /** Differs whenever the topic has changed. Absent until the host has first answered. */
  signatureOf(topic: Topic): string | undefined {
    return this.#signatures[topic]
  }

  /** Differs once the settings file has changed or the host is back, which may have ended the cause of a failure. */
  circumstances(settings = this.#settings): string {
    return `${this.#reconnections} ${settings}`
  }

  subscribe(listener: () => void, topic?: Topic): () => void {
    const isNew = topic && ![...this.#listeners.values()].includes(topic)
    this.#listeners.set(listener, topic)
    if (isNew) this.restart()
    return () => {
      this.#listeners.delete(listener)
      if (topic && ![...this.#listeners.values()].includes(topic)) this.restart()
    }
  }

  /** Waits a moment, so that views which mount together share one poll. */
  restart = (): void => {
    this.stop()
    this.#scheduled = setTimeout(() => void this.#poll((this.#polling = new AbortController()).signal))
  }

  stop(): void {
    clearTimeout(this.#scheduled)
    this.#polling?.abort()
  }

  async #poll(signal: AbortSignal): Promise<void> {
    const topics = [...new Set(this.#listeners.values())].filter((topic): topic is Topic => !!topic)
    let inFront = this.#isNew || document.hasFocus()
    // Browsers allow six connections to a host, so hidden tabs give theirs up.
    while (topics.length > 0 && !signal.aborted && !document.hidden) {
      const known = Object.fromEntries(topics.map(topic => [topic, this.#signatures[topic] ?? '']))
      const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone
      const answer = await this.#channel.call('watch', {}, { known, timeZone, inFront }, signal).catch(() => undefined)
      if (signal.aborted) return
      if (answer) {
        if (Object.values(known).includes(OFFLINE)) this.#reconnections++
        this.#settings = answer.settings
        inFront = this.#isNew = false
      }
      // Without the host, each view asks once and shows its own error.
      this.#signatures = answer?.signatures ?? Object.fromEntries(topics.map(topic => [topic, OFFLINE]))
      this.language = answer?.language ?? this.language
      for (const listener of this.#listeners.keys()) listener()
      if (!answer) await new Promise(resolve => setTimeout(resolve, RETRY_MS))
    }
  }
}
