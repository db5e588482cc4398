// Calls to the host, over its own authenticated channel.
import type { Target } from '../hosts/dsh/browser/request.ts'
import type { Answer, Methods } from '../hosts/dsh/browser/serve.ts'
import type { Language } from '../shared/words.ts'

export interface Rpc {
  call(
    channel: string,
    endpoint: string,
    payload: unknown,
    signal?: AbortSignal,
  ): Promise<{ value?: Answer; error?: { message: string } }>
}

export type Result<M extends keyof Methods> = Awaited<ReturnType<Methods[M]>>
export type Args<M extends keyof Methods> = Parameters<Methods[M]>[1]

/** Later hosts first, then rc.8. */
const ROUTES = [
  ['/api', 'daybook/rpc'],
  ['/daybook', 'rpc'],
] as const

export class Channel {
  #rpc: Rpc
  #language: () => Language
  #route?: Promise<(typeof ROUTES)[number]>

  constructor(rpc: Rpc, language: () => Language) {
    this.#rpc = rpc
    this.#language = language
  }

  async call<M extends keyof Methods>(
    method: M,
    target: Target,
    args: Args<M>,
    signal?: AbortSignal,
  ): Promise<Result<M>> {
    const [channel, endpoint] = await (this.#route ??= this.#findRoute())
    const { value, error } = await this.#rpc.call(
      channel,
      endpoint,
      { method, args, language: this.#language(), ...target },
      signal,
    )
    if (!value || value.error) throw new Error(value?.error ?? error?.message)
    return value.data as Result<M>
  }

  /** An empty call is refused by our handler, and by a 404 where there is none. Only success is remembered. */
  async #findRoute(): Promise<(typeof ROUTES)[number]> {
    let failure: unknown
    for (const route of ROUTES) {
      try {
        if ((await this.#rpc.call(route[0], route[1], {})).value) return route
      } catch (error) {
        failure = error
      }
    }
    this.#route = undefined
    throw failure ?? new Error('Daybook does not answer')
  }
}
