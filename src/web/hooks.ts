import { createContext, useCallback, useContext, useEffect, useState, useSyncExternalStore } from 'react'
import type { Target } from '../hosts/dsh/browser/request.ts'
import type { Methods } from '../hosts/dsh/browser/serve.ts'
import type { Subject, Topic } from '../hosts/dsh/browser/watch.ts'
import { explain, type Language } from '../shared/words.ts'
import { Refusal, Unreachable, type Args, type Channel, type Result } from './channel.ts'
import { RETRY_MS, type Watcher } from './watcher.ts'

/** What every component is given by the host. */
export interface Surroundings {
  channel: Channel
  watcher: Watcher
  language: Language
  /** The session or workspace that the view is about. */
  target: Target
  /** Whether the view shows other projects' journals too. */
  allJournals?: boolean
  /** Makes the host show another session. */
  openSession(id: string): void
}

/** Gives every component its surroundings. */
export const SurroundingsContext = createContext<Surroundings>(undefined as never)

/** Picks the text in the page's language. */
export type Say = (en: string, zh: string) => string

/** The page's language. */
export const useLanguage = (): Language => useContext(SurroundingsContext).language

/** A `Say` for the page's language. */
export function useSay(): Say {
  const language = useLanguage()
  return (en, zh) => (language === 'zh' ? zh : en)
}

/** The state of a call that reads. */
export interface Loaded<T> {
  /** The last answer, also while a newer one is on its way. */
  data?: T
  error?: string
  /** The answer is to other arguments. */
  loading: boolean
  /** The subject has changed since the answer. */
  outdated: boolean
  retry(): void
}

/** Asks the host, and again whenever the subject changes. While `paused`, it asks nothing. */
export function useLive<M extends keyof Methods>(
  subject: Subject,
  method: M,
  args: Args<M>,
  paused = false,
): Loaded<Result<M>> {
  const { channel, watcher, target, language, allJournals } = useContext(SurroundingsContext)
  const watched = subject === 'journal' && allJournals ? 'journals' : subject
  const topic: Topic = watched === 'settings' ? watched : `${watched} ${target.session}`
  const subscribe = useCallback((listener: () => void) => watcher.subscribe(listener, topic), [watcher, topic])
  const signature = useSyncExternalStore(subscribe, () => watcher.signatureOf(topic))
  const request = JSON.stringify([target, args, language])
  const [attempt, setAttempt] = useState(0)
  const [answer, setAnswer] = useState<{ data?: Result<M>; error?: string; request?: string; asOf?: string }>({})
  const asOf = `${signature} ${attempt}`
  const due = !!signature && !paused && (answer.request !== request || answer.asOf !== asOf)
  const retry = useCallback(() => setAttempt(last => last + 1), [])

  useEffect(() => {
    if (!due) return undefined
    let wanted = true
    const [asked, given] = JSON.parse(request)
    channel.call(method, asked, given).then(
      data => wanted && setAnswer({ data, request, asOf }),
      failure => {
        if (!wanted) return
        const error = explain(failure)[language]
        const isPassing = failure instanceof Unreachable
        setAnswer(last => ({
          data: isPassing && last.request === request ? last.data : undefined,
          error,
          request,
          asOf,
        }))
        if (isPassing) setTimeout(retry, RETRY_MS)
      },
    )
    return () => void (wanted = false)
  }, [channel, method, request, asOf, due, language, retry])
  return {
    data: answer.data,
    error: answer.error,
    loading: answer.request !== request,
    outdated: answer.asOf !== asOf,
    retry,
  }
}

/** Asks again every few seconds while the host is `unfinished` with work that changes no subject. */
export function useRepeatedWhile({ retry }: Loaded<unknown>, unfinished: boolean): void {
  useEffect(() => {
    const timer = unfinished ? setInterval(retry, RETRY_MS) : undefined
    return () => clearInterval(timer)
  }, [retry, unfinished])
}

/** The state of a call that a button starts. */
export interface Action {
  /** Gives nothing if the call failed. */
  run<M extends keyof Methods>(method: M, args: Args<M>, target?: Target): Promise<{ data: Result<M> } | undefined>
  busy: boolean
  /** Lasts until the next call, a change to the settings, or the host's return. */
  error?: string
}

/** Runs what a button starts, and keeps its progress and failure. */
export function useAction(): Action {
  const { channel, watcher, language, target: own } = useContext(SurroundingsContext)
  const [state, setState] = useState<{ busy: boolean; error?: string; lastsIn?: string[] }>({ busy: false })
  const subscribe = useCallback((listener: () => void) => watcher.subscribe(listener), [watcher])
  const circumstances = useSyncExternalStore(subscribe, () => watcher.circumstances())
  return {
    busy: state.busy,
    error: state.lastsIn?.includes(circumstances) ? state.error : undefined,
    async run(method, args, target = own) {
      setState({ busy: true })
      try {
        const data = await channel.call(method, target, args)
        setState({ busy: false })
        return { data }
      } catch (error) {
        // The page may not have heard yet of the change that caused the failure.
        const lastsIn = [undefined, error instanceof Refusal ? error.settings : undefined].map(one =>
          watcher.circumstances(one),
        )
        setState({ busy: false, error: explain(error)[language], lastsIn })
        return undefined
      }
    },
  }
}

/** The time, read anew each second. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  return now
}
