import { createContext, useCallback, useContext, useEffect, useState, useSyncExternalStore } from 'react'
import type { Target } from '../hosts/dsh/browser/request.ts'
import type { Methods } from '../hosts/dsh/browser/serve.ts'
import type { Topic } from '../hosts/dsh/browser/watch.ts'
import { explain, type Language } from '../shared/words.ts'
import type { Args, Channel, Result } from './channel.ts'
import type { Watcher } from './watcher.ts'

export interface Surroundings {
  channel: Channel
  watcher: Watcher
  language: Language
  /** The session or workspace that the view is about. */
  target: Target
}

/** Gives every component its surroundings. */
export const SurroundingsContext = createContext<Surroundings>(undefined as never)

export { SurroundingsContext as Page }

export type Say = (en: string, zh: string) => string

export const useLanguage = (): Language => useContext(SurroundingsContext).language

export function useSay(): Say {
  const language = useLanguage()
  return (en, zh) => (language === 'zh' ? zh : en)
}

export interface Loaded<T> {
  /** The last answer, also while a newer one is on its way. */
  data?: T
  error?: string
  loading: boolean
}

type Subject = 'settings' | 'session' | 'journal' | 'notes'

/** Asks the host, and again whenever the subject changes. */
export function useLive<M extends keyof Methods>(subject: Subject, method: M, args: Args<M>): Loaded<Result<M>> {
  const { channel, watcher, target, language } = useContext(SurroundingsContext)
  const topic: Topic = subject === 'settings' ? subject : `${subject} ${target.session}`
  const subscribe = useCallback((listener: () => void) => watcher.subscribe(listener, topic), [watcher, topic])
  const signature = useSyncExternalStore(subscribe, () => watcher.signatureOf(topic))
  const request = JSON.stringify([target, args, language])
  const [answer, setAnswer] = useState<Omit<Loaded<Result<M>>, 'loading'> & { request?: string }>({})

  useEffect(() => {
    let wanted = true
    const [asked, given] = JSON.parse(request)
    if (signature) {
      channel.call(method, asked, given).then(
        data => wanted && setAnswer({ data, request }),
        error =>
          wanted &&
          setAnswer(last => ({
            data: last.request === request ? last.data : undefined,
            error: explain(error).en,
            request,
          })),
      )
    }
    return () => void (wanted = false)
  }, [channel, method, request, signature])
  return { ...answer, loading: answer.request !== request }
}

export interface Action {
  /** Gives nothing if the call failed. */
  run<M extends keyof Methods>(method: M, args: Args<M>, target?: Target): Promise<{ data: Result<M> } | undefined>
  busy: boolean
  error?: string
}

export function useAction(): Action {
  const surroundings = useContext(SurroundingsContext)
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false })
  return {
    ...state,
    async run(method, args, target = surroundings.target) {
      setState({ busy: true })
      try {
        const data = await surroundings.channel.call(method, target, args)
        setState({ busy: false })
        return { data }
      } catch (error) {
        setState({ busy: false, error: explain(error).en })
        return undefined
      }
    },
  }
}
