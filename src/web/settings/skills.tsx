import { useId, useState, type ReactNode } from 'react'
import { PIN_MODES } from '../../settings/choices.ts'
import type { Args, Result } from '../channel.ts'
import { useLive, useSay } from '../hooks.ts'
import { Failure, modeName, tokensName, Waiting } from '../parts.tsx'
import { Exceptions, UseGlobal, type Shown } from './row.tsx'
import { useSaving } from './saving.ts'

function SkillRow({
  skill: { name, description, missing, tokens },
  shown,
}: {
  skill: Result<'skills'>[number]
  shown: Shown
}): ReactNode {
  const say = useSay()
  const id = useId()
  const { pending, save, error } = useSaving<string>(shown)
  const pin = shown.settings['pins.skills'].find(known => known.name === name)
  const isSetIn = (layer: Shown['own']): boolean =>
    !!(layer['pins.skills']?.some(known => known.name === name) || layer['pins.without']?.includes(name))
  const choose = (mode: Args<'pin'>['mode']): void => save(mode === 'inherit' ? undefined : mode, 'pin', { name, mode })
  return (
    <li className="db-setting">
      <div className="db-line">
        <div>
          <span className={pin && 'db-strong'}>{name}</span>{' '}
          <span className={`db-small ${missing ? 'db-warn' : 'db-dim'}`}>
            {missing ? say('missing', '缺失') : tokensName(tokens, say)}
          </span>
          <p className="db-dim db-small db-one-line" title={description}>
            {description}
          </p>
          <Exceptions shown={shown} isSetIn={isSetIn} />
        </div>
        {isSetIn(shown.own) && <UseGlobal control={id} onClick={() => choose('inherit')} />}
        <select
          id={id}
          aria-label={say(`Pin ${name}`, `固定 ${name}`)}
          value={pending ?? pin?.mode ?? 'off'}
          onChange={event => choose(event.target.value as Args<'pin'>['mode'])}
        >
          <option value="off">{say('Not pinned', '不固定')}</option>
          {PIN_MODES.map(mode => (
            <option key={mode} value={mode}>
              {say('Pinned, ', '固定，') + modeName(mode, say)}
            </option>
          ))}
        </select>
      </div>
      <Failure>{error}</Failure>
    </li>
  )
}

/** Pins and unpins skills. */
export function Skills({ shown }: { shown: Shown }): ReactNode {
  const say = useSay()
  const live = useLive('settings', 'skills', {})
  const skills = live.data
  const [filter, setFilter] = useState('')
  const pinned = new Set(shown.settings['pins.skills'].map(pin => pin.name))
  // Pinned ones lead as of when the page opened: a row must not jump from under the pointer.
  const [leading] = useState(pinned)
  if (!skills) return <Waiting on={live} />
  const total = skills.reduce((sum, skill) => sum + (pinned.has(skill.name) ? skill.tokens : 0), 0)
  const listed = skills
    .filter(({ name, description }) => `${name} ${description}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .toSorted((a, b) => Number(leading.has(b.name)) - Number(leading.has(a.name)) || a.name.localeCompare(b.name))
  const label = say('Search skills', '搜索技能')
  return (
    <>
      <div className="db-line db-setting">
        <input
          type="search"
          className="db-grow"
          aria-label={label}
          placeholder={label}
          value={filter}
          onChange={event => setFilter(event.target.value)}
        />
        <output className="db-dim db-small">
          {say(`${pinned.size} pinned, `, `已固定 ${pinned.size} 个，`) + tokensName(total, say)}
        </output>
      </div>
      <ul className="db-skills">
        {listed.map(skill => (
          <SkillRow key={skill.name} skill={skill} shown={shown} />
        ))}
      </ul>
      <p className="db-dim db-small db-aside">
        {listed.length > 0
          ? say(
              '“At start” is sent once, and again after a compaction or an edit. “Each prompt” stands in the system prompt: changing or editing one costs open sessions their prefix cache once.',
              '“会话开始时”只发送一次，压缩或修改后再发。“每轮”位于系统提示词中：更改或编辑它会让已打开的会话失去一次前缀缓存。',
            )
          : say(
              'No skill found. Skills live in ~/.agents/skills, or in a project’s .dsh/skills.',
              '没有找到技能。技能放在 ~/.agents/skills 或项目的 .dsh/skills 中。',
            )}
      </p>
    </>
  )
}
