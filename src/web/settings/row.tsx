import { useId, type ReactNode } from 'react'
import type { Result } from '../channel.ts'
import { useAction, useLanguage, useSay } from '../hooks.ts'
import { Failure, Switch } from '../parts.tsx'
import { FIELDS, type FieldKey } from './fields.ts'

/** Typing is saved when it ends; a pick from the list, at once. */
const TYPING = /^(?:insert(?!Replacement)|delete|history)/

export type Shown = Result<'settings'>

/** One setting. It saves only itself, so that two tabs lose nothing of each other's. */
export function Row({ name, shown }: { name: FieldKey; shown: Shown }): ReactNode {
  const [id, say, language] = [useId(), useSay(), useLanguage()]
  const { run, error } = useAction()
  const { label, hint, choices, kind } = FIELDS[name]
  const value = shown.settings[name]
  const save = (next: string | number | boolean | null): unknown =>
    run('change', { key: name, value: next === '' ? null : next })
  const saveTyped = ({ value: typed }: HTMLInputElement): unknown =>
    typed === String(value ?? '') || save(kind === 'number' && typed ? Number(typed) : typed.trim())

  return (
    <div className="db-setting">
      <div className="db-line">
        <div>
          <label htmlFor={id}>{label[language]}</label>
          {hint && <p className="db-dim db-small">{hint[language]}</p>}
        </div>
        {name in shown.own && (
          <button type="button" className="db-link db-small" onClick={() => save(null)}>
            {say('Use global', '跟随全局')}
          </button>
        )}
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
          <input
            id={id}
            key={String(value)}
            type={kind === 'number' ? 'number' : 'text'}
            list={kind === 'zone' ? `${id}zones` : undefined}
            placeholder={kind === 'zone' ? shown.zone : undefined}
            defaultValue={String(value ?? '')}
            aria-invalid={!!error}
            onBlur={event => saveTyped(event.target)}
            onChange={event =>
              TYPING.test((event.nativeEvent as InputEvent).inputType ?? '') || saveTyped(event.target)
            }
            onKeyDown={event =>
              event.key === 'Enter' && !event.nativeEvent.isComposing && saveTyped(event.currentTarget)
            }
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
