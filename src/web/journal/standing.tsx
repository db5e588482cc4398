import type { ReactNode } from 'react'
import { daysBetween } from '../../shared/time.ts'
import { count } from '../../shared/words.ts'
import { useAction, useLanguage, useLive, useSay } from '../hooks.ts'
import { Button, Empty, Failure, tokensName, Waiting } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { draftNameFor, useNavigation } from './navigation.ts'
import { EntryRow } from './rows.tsx'

const NONE: string[] = []

function ageName(days: number, language: string): string {
  const [amount, unit] =
    days < 60 ? [days, 'day' as const] : days < 730 ? [days / 30.4, 'month' as const] : [days / 365, 'year' as const]
  return new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(-Math.round(amount), unit)
}

/** The standing decisions with what each costs, to merge or retire several at once. */
export function Standing(): ReactNode {
  const [say, language] = [useSay(), useLanguage()]
  const { edit } = useNavigation()
  const { run, busy, error } = useAction()
  const [ticked, setTicked] = useStored('ticked', NONE)
  const live = useLive('journal', 'standing', {})
  if (!live.data) return <Waiting on={live} />
  const { decisions, budget, today } = live.data
  if (decisions.length === 0)
    return (
      <Empty title={say('No standing decisions', '没有常设决定')}>
        <p>
          {say('Keep an entry, and every session is told its title.', '保留一个条目，每个会话就都会看到它的标题。')}
        </p>
      </Empty>
    )
  const chosen = decisions.map(({ entry }) => entry).filter(({ handle }) => ticked.includes(handle))
  const handles = chosen.map(({ handle }) => handle)
  const isMixed = chosen.some(({ journal }) => journal !== chosen[0]!.journal)
  const cost = tokensName(
    decisions.reduce((sum, { tokens }) => sum + tokens, 0),
    say,
  )
  return (
    <div className="db-standing">
      <div className="db-toolbar">
        <output className="db-grow db-dim db-small">
          {say(
            `${count(decisions.length, 'standing decision')}, ${cost}. The briefing has room for ${budget.toLocaleString('en')}.`,
            `${decisions.length} 条常设决定，${cost}。简报可容纳 ${budget.toLocaleString('en')}。`,
          )}
        </output>
        <Button
          data-row="merge"
          idle={chosen.length < 2 || isMixed}
          onClick={() =>
            edit(draftNameFor(chosen), {
              body: chosen.map(({ title }) => `- ${title}`).join('\n'),
              keep: true,
              replaces: handles,
            })
          }
        >
          {say('Merge…', '合并…')}
        </Button>
        <Button
          idle={busy || chosen.length === 0}
          onClick={async () => (await run('keep', { handles, keep: false })) && setTicked(undefined)}
        >
          {say('Retire', '取消常设') + (chosen.length > 0 ? ` ${chosen.length}` : '')}
        </Button>
      </div>
      {isMixed && (
        <p className="db-dim db-small">
          {say("Personal decisions cannot be merged with a project's.", '个人决定不能与项目的决定合并。')}
        </p>
      )}
      <Failure>{error}</Failure>
      <ul>
        {decisions.map(({ entry, tokens, briefed }) => (
          <li key={entry.handle} className="db-setting db-choice">
            <input
              type="checkbox"
              aria-label={entry.title}
              checked={handles.includes(entry.handle)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...handles, entry.handle] : handles.filter(one => one !== entry.handle))
              }
            />
            <div>
              <EntryRow hit={{ ...entry, keep: false, byOther: false, replaces: undefined }} brief />
              <p className="db-dim db-small">
                {[
                  tokensName(tokens, say),
                  ageName(daysBetween(entry.date, today), language),
                  !entry.journal && entry.by,
                ]
                  .filter(Boolean)
                  .join(' · ')}
                {!briefed && <span className="db-tag db-warn">{say('no room in the briefing', '简报容纳不下')}</span>}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  )
}
