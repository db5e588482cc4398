import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react'
import type { Result } from '../channel.ts'
import { useLanguage, useSay } from '../hooks.ts'
import { Button, Failure, Switch } from '../parts.tsx'
import { FIELDS, type FieldKey } from './fields.ts'
import { useSaving } from './saving.ts'

/** Typing is saved when it ends; a pick from the list or an arrow key's step, at once. */
const TYPING = /^(?:insert(?!Replacement)|delete|history)/

/** The settings as the page has them. */
export type Shown = Result<'settings'>

/** The browser's time zone. */
export const browserZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone

/** The button goes away when pressed, so it hands the focus to the element with the id `control`. */
export function UseGlobal({ control, onClick }: { control: string; onClick(): void }): ReactNode {
  function press(): void {
    document.getElementById(control)?.focus()
    onClick()
  }
  return (
    <Button variant="link" className="db-small" onClick={press}>
      {useSay()('Use global', '跟随全局')}
    </Button>
  )
}

/** Names the workspaces that a global choice does not reach. */
export function Exceptions({ shown, isSetIn }: { shown: Shown; isSetIn(own: Shown['own']): boolean }): ReactNode {
  const say = useSay()
  const paths = shown.exceptions.flatMap(({ path, own }) => (isSetIn(own) ? path : [])).join(say(', ', '、'))
  return paths && <p className="db-warn db-small">{say(`Has its own choice: ${paths}`, `另有自己的设置：${paths}`)}</p>
}

interface TextProps extends ComponentProps<'input'> {
  value: string
  /** What was last refused, which stays in the field beside the reason. */
  failed: boolean
  onSave(text: string): void
}

function TextField({ value, failed, onSave, ...rest }: TextProps): ReactNode {
  const [typed, setTyped] = useState<string>()
  const [sent, setSent] = useState('')
  function save(text: string | undefined): void {
    setTyped(undefined)
    if (text === undefined || (text === value && !failed)) return
    setSent(text)
    onSave(text)
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (typed === undefined || event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return
    // The host closes its settings on Escape, and with them the answer to what was typed.
    event.preventDefault()
    event.stopPropagation()
    save(typed)
  }
  return (
    <input
      {...rest}
      value={typed ?? (failed ? sent : value)}
      aria-invalid={failed}
      onBlur={() => save(typed)}
      onChange={event =>
        (TYPING.test((event.nativeEvent as InputEvent).inputType ?? '') ? setTyped : save)(event.target.value)
      }
      onKeyDown={onKeyDown}
    />
  )
}

/** One setting. It saves only itself, so that two tabs lose nothing of each other's. */
export function Row({ name, shown }: { name: FieldKey; shown: Shown }): ReactNode {
  const [id, say, language] = [useId(), useSay(), useLanguage()]
  const { pending, save: send, error } = useSaving<string | number | boolean>(shown)
  const { label, hint, unset, choices, kind } = FIELDS[name]
  const value = pending ?? shown.settings[name]
  const inherited = shown.inherited?.[name]
  const save = (next: string | number | boolean): void =>
    send(next === '' ? undefined : next, 'change', { key: name, value: next === '' ? null : next })
  const whenEmpty =
    unset &&
    (inherited ? say(`Empty follows the global ${inherited}.`, `留空则跟随全局的 ${inherited}。`) : unset[language])
  const hints = [hint?.[language], whenEmpty].filter(Boolean).join(say(' ', ''))

  return (
    <div className="db-setting">
      <div className="db-line">
        <div>
          <label htmlFor={id}>{label[language]}</label>
          {hints && <p className="db-dim db-small">{hints}</p>}
          <Exceptions shown={shown} isSetIn={own => name in own} />
        </div>
        {name in shown.own && <UseGlobal control={id} onClick={() => save('')} />}
        {choices ? (
          <select
            id={id}
            value={String(value ?? '')}
            aria-invalid={!!error}
            onChange={event => save(event.target.value)}
          >
            {Object.entries(choices).map(([choice, text]) => (
              <option key={choice} value={choice}>
                {text[language]}
              </option>
            ))}
          </select>
        ) : kind ? (
          <TextField
            id={id}
            type={kind === 'number' ? 'number' : 'text'}
            list={kind === 'zone' ? `${id}zones` : undefined}
            placeholder={kind === 'zone' ? browserZone() : undefined}
            value={String(value ?? '')}
            failed={!!error}
            onSave={text => save(kind === 'number' && text ? Number(text) : text.trim())}
          />
        ) : (
          <Switch id={id} on={!!value} failed={!!error} onChange={save} />
        )}
      </div>
      {kind === 'zone' && (
        <datalist id={`${id}zones`}>
          {Intl.supportedValuesOf('timeZone').map(zone => (
            <option key={zone}>{zone}</option>
          ))}
        </datalist>
      )}
      <Failure>{error}</Failure>
    </div>
  )
}
