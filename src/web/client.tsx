// The browser half: puts each view into one of the host's slots.
import { useCallback, useMemo, useSyncExternalStore, type ComponentType, type ReactNode } from 'react'
import type { Language } from '../shared/words.ts'
import { Channel, type Rpc } from './channel.ts'
import { SurroundingsContext } from './hooks.ts'
import { JournalTab } from './journal/tab.tsx'
import { Boundary } from './parts.tsx'
import { QueryCard, WriteCard, type CardProps } from './session/cards.tsx'
import { Dock } from './session/dock.tsx'
import { Header } from './session/header.tsx'
import { Opening } from './session/opening.tsx'
import { SettingsPage } from './settings/page.tsx'
import { Watcher } from './watcher.ts'

/** `styles.css`, put in by the build. */
declare const STYLES: string

type SlotProps = CardProps & { sessionId?: string }

interface Client {
  connection: { rpc: Rpc }
  locale: {
    register(namespace: string, texts: Record<Language, object>): () => void
    bind(namespace: string): (key: string) => string
  }
  slots: {
    inject(slot: string, register: () => unknown): void
    register(options: object, view: ComponentType<SlotProps>): unknown
  }
  get(service: string): { open?(id: string): void; openSession?(id: string): void } | undefined
  effect(setUp: () => () => void): void
}

const NAME = 'daybook'

/** The host's services that the pages need. */
export const inject = ['slots', 'locale', 'connection']

/** The host calls this to add the pages. */
export function apply(ctx: Client): void {
  ctx.effect(() =>
    ctx.locale.register(NAME, { en: { language: 'en', journal: 'Journal' }, zh: { language: 'zh', journal: '日志' } }),
  )
  const translate = ctx.locale.bind(NAME)
  const hostLanguage = (): Language => translate('language') as Language
  const channel = new Channel(ctx.connection.rpc, hostLanguage)
  const watcher = new Watcher(channel)
  function openSession(id: string): void {
    const later = ctx.get('uiWorkspace')
    if (later?.openSession) later.openSession(id)
    else ctx.get('sessions')?.open?.(id)
  }

  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: STYLES })
    document.head.append(style)
    const listening = new AbortController()
    document.addEventListener('visibilitychange', watcher.restart, listening)
    window.addEventListener('focus', watcher.restart, listening)
    return () => {
      style.remove()
      listening.abort()
      watcher.stop()
    }
  })

  function mount(slot: string, options: object, View: ComponentType<CardProps>): void {
    function Slot({ sessionId, block }: SlotProps): ReactNode {
      const chosen = useSyncExternalStore(
        useCallback(listener => watcher.subscribe(listener), []),
        () => watcher.language,
      )
      const language = chosen === 'auto' ? hostLanguage() : chosen
      const surroundings = useMemo(
        () => ({ channel, watcher, language, openSession, target: { session: sessionId } }),
        [language, sessionId],
      )
      return (
        <SurroundingsContext.Provider value={surroundings}>
          <Boundary key={sessionId}>
            <View block={block} />
          </Boundary>
        </SurroundingsContext.Provider>
      )
    }
    // With `locale`, the host renders the view again when its language changes.
    ctx.slots.inject(slot, () => ctx.slots.register({ name: slot, locale: NAME, ...options }, Slot))
  }

  mount('settings.section', { id: NAME, order: 60, label: () => 'Daybook' }, SettingsPage)
  mount('conversation.session.header.utilities', { id: NAME, order: -10 }, Header)
  mount('conversation.composer.dock', { id: NAME, order: 60 }, Dock)
  mount('conversation.input.dock', { id: NAME, order: 60 }, Opening)
  mount('conversation.view', { id: NAME, order: 5, label: () => translate('journal') }, JournalTab)
  mount('tool.call.toolview', { key: 'annals_write' }, WriteCard)
  mount('tool.call.toolview', { key: 'annals_query' }, QueryCard)
}
