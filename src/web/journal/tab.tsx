import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { showWrite } from '../../journal/display.ts'
import { parseId } from '../../journal/format/names.ts'
import type { Entry, JournalStatus, WriteResult } from '../../journal/types.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Boundary, Empty, Failure, Loading, StartButton } from '../parts.tsx'
import { Browse } from './browse.tsx'
import { Editor } from './editor.tsx'
import { EntryView } from './entry.tsx'
import { Links } from './links.tsx'
import { Notes } from './notes.tsx'
import { Problems } from './problems.tsx'
import { SyncBar } from './sync.tsx'
import { Timeline } from './timeline.tsx'

type Section = 'entries' | 'problems' | 'notes'

/** A view opened over the timeline, and the element to return to. */
interface Layer {
  /** An id, a date or a path. Without one, the editor. */
  target?: string
  replaces?: Entry
  saved?: WriteResult
  opener?: Element | null
}

function NoJournal({ status: { standing, dir } }: { status: JournalStatus }): ReactNode {
  const say = useSay()
  const { run, error } = useAction()
  return (
    <Empty
      title={
        standing === 'declined'
          ? say('This workspace keeps no journal', '此工作区不记日志')
          : say('No journal here yet', '这里还没有日志')
      }
    >
      <p>
        {say(
          'A journal is a folder of dated Markdown files. The agent records decisions in it, and later sessions find them.',
          '日志是一个按日期存放 Markdown 文件的文件夹。智能体把决定记在里面，之后的会话就能找到。',
        )}
      </p>
      <p>
        <code>{dir}</code>
      </p>
      <div className="db-toolbar">
        <StartButton primary />
        {standing === 'undecided' && (
          <button type="button" className="db-button" onClick={() => run('init', { enabled: false })}>
            {say('Not here', '此处不用')}
          </button>
        )}
      </div>
      <Failure>{error}</Failure>
    </Empty>
  )
}

function TargetView({ target, onOpen }: { target: string; onOpen(target: string): void }): ReactNode {
  const [filter] = useState({ query: '', since: target, until: target })
  return (
    <>
      <h2>{target}</h2>
      {/^\d{4}-\d\d-\d\d$/.test(target) && <Timeline filter={filter} onOpen={onOpen} />}
      <Links target={target} onOpen={onOpen} />
    </>
  )
}

export function JournalTab(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { data: overview, error } = useLive('journal', 'overview', {})
  const [section, setSection] = useState<Section>('entries')
  const [layers, setLayers] = useState<Layer[]>([])
  const root = useRef<HTMLDivElement>(null)
  const back = useRef<HTMLButtonElement>(null)
  const returnTo = useRef<Element | null>()
  const top = section === 'entries' ? layers.at(-1) : undefined
  const push = (layer: Layer): void => setLayers([...layers, { ...layer, opener: document.activeElement }])
  const open = (target: string): void => push({ target })
  const pop = (...instead: Layer[]): void => {
    returnTo.current = top?.opener
    setLayers([...layers.slice(0, -1), ...instead])
  }

  // The host's scroller keeps the chat's offset, and focus must follow what is shown.
  useLayoutEffect(() => {
    const opener = !top && returnTo.current?.isConnected ? (returnTo.current as HTMLElement) : undefined
    returnTo.current = undefined
    if (opener) return opener.focus()
    root.current?.scrollIntoView()
    if (top)
      (root.current?.querySelector<HTMLElement>('.db-editor input') ?? back.current)?.focus({ preventScroll: true })
  }, [top, section])

  const status = overview?.status
  const usable = status?.standing === 'enabled' || status?.standing === 'automatic'
  const sections: [Section, string][] = [
    ['entries', say('Entries', '条目')],
    ['problems', say('Problems', '问题')],
    ['notes', say('Told to the model', '告诉模型的内容')],
  ]
  return (
    <div className="db db-journal" ref={root}>
      <div className="db-line db-wrap">
        <nav aria-label={say('Journal', '日志')}>
          {sections.map(
            ([name, label]) =>
              (name !== 'problems' || usable) && (
                <button
                  type="button"
                  key={name}
                  aria-current={name === section}
                  onClick={() => (name === section ? setLayers([]) : setSection(name))}
                >
                  {label}
                </button>
              ),
          )}
        </nav>
        {usable && section === 'entries' && !top && (
          <button type="button" className="db-button" onClick={() => push({})}>
            {say('New entry', '新条目')}
          </button>
        )}
      </div>
      <Boundary key={section}>{section === 'notes' ? <Notes /> : section === 'problems' && <Problems />}</Boundary>
      <div hidden={section !== 'entries' || !!top}>
        <Failure>{error}</Failure>
        {!status && !error && <Loading />}
        {status?.problems.map(problem => (
          <Failure key={problem}>{problem}</Failure>
        ))}
        {status && !usable && <NoJournal status={status} />}
        {status && <SyncBar status={status} />}
        {usable && status.entries > 0 && <Browse overview={overview!} onOpen={open} />}
        {usable && status.entries === 0 && (
          <Empty title={say('No entries yet', '还没有条目')}>
            <p>
              {say('Tell the agent “note that down”, or add one yourself.', '对智能体说“记一下”，或自己添加一条。')}
            </p>
          </Empty>
        )}
      </div>
      {top && (
        <Boundary key={layers.length + (top.target ?? '')}>
          <button type="button" ref={back} className="db-link db-back" onClick={() => pop()}>
            {say('← Back', '← 返回')}
          </button>
          {top.saved && (
            <p className="db-notice" role="status">
              {showWrite(top.saved)[language]}
            </p>
          )}
          {!top.target ? (
            <Editor
              replaces={top.replaces}
              onDone={saved => pop(...(saved ? [{ target: saved.entry.id, saved }] : []))}
            />
          ) : parseId(top.target) ? (
            <EntryView id={top.target} onOpen={open} onCorrect={replaces => push({ replaces })} />
          ) : (
            <TargetView target={top.target} onOpen={open} />
          )}
        </Boundary>
      )}
    </div>
  )
}
