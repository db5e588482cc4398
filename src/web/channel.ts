// Calls to the host, over its own authenticated channel.
import type { Target } from '../hosts/dsh/browser/request.ts'
import type { Answer, Methods } from '../hosts/dsh/browser/serve.ts'
import { UserError, words, type Language } from '../shared/words.ts'

/** The host's connection from the page to the plugin. */
export interface Rpc {
  call(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<{ value?: Answer }>
}

/** What a method answers. */
export type Result<M extends keyof Methods> = Awaited<ReturnType<Methods[M]>>
/** What a method takes. */
export type Args<M extends keyof Methods> = Parameters<Methods[M]>[1]

/** Later hosts first, then rc.8. */
const ROUTES = [
  ['/api', 'daybook/rpc'],
  ['/daybook', 'rpc'],
] as const

const NO_ANSWER = words('DSH does not answer. Is it still running?', 'DSH 没有响应。它还在运行吗？')

/** The call did not get through, so repeating it may help. */
export class Unreachable extends UserError {}

/** The host's answer that a call failed, with the signature that the settings file then had. */
export class Refusal extends Error {
  readonly settings?: string

  constructor(message: string, settings?: string) {
    super(message)
    this.settings = settings
  }
}

/** Calls the plugin's methods from the page. */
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
    const payload = { method, args, language: this.#language(), ...target }
    const { value } = await (this.#route ??= this.#findRoute())
      .then(([channel, endpoint]) => this.#rpc.call(channel, endpoint, JSON.parse(JSON.stringify(payload)), signal))
      .catch(() => ({ value: undefined }))
    if (!value) throw new Unreachable(NO_ANSWER.en, NO_ANSWER.zh)
    if (value.error) throw new Refusal(value.error, value.settings)
    return value.data as Result<M>
  }

  /** An empty call is refused by our handler, and by a 404 where there is none. Only success is remembered. */
  async #findRoute(): Promise<(typeof ROUTES)[number]> {
    for (const route of ROUTES) {
      if ((await this.#rpc.call(route[0], route[1], {}).catch(() => undefined))?.value) return route
    }
    this.#route = undefined
    throw new Error('no route')
  }
}
