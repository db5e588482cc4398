// What the tab offers where there is no journal to show.
import type { ReactNode } from 'react'
import type { BackupSummary, JournalStatus } from '../../journal/types.ts'
import { useAction, useSay } from '../hooks.ts'
import { Button, Empty, entriesName, Failure, StartButton } from '../parts.tsx'

/** Offers to restore a lost journal. */
export function BackupOffer({ backup: { root, entries, at, journalGone } }: { backup: BackupSummary }): ReactNode {
  const say = useSay()
  const { run, busy, error } = useAction()
  const size = entriesName(entries, say)
  return (
    <Empty
      title={
        journalGone
          ? say('The journal is gone', '日志已丢失')
          : say('This project has a journal elsewhere', '此项目在别处有一份日志')
      }
    >
      <p>
        {say(
          `The backup of ${root} from ${at.slice(0, 10)} has ${size}.`,
          `${root} 在 ${at.slice(0, 10)} 的备份中有 ${size}。`,
        )}
      </p>
      <div className="db-toolbar">
        <Button variant="primary" idle={busy} onClick={() => run('restore', {})}>
          {say('Restore it here', '恢复到此处')}
        </Button>
        <Button idle={busy} onClick={() => run('init', { enabled: true, empty: true })}>
          {say('Start an empty one', '另建空日志')}
        </Button>
      </div>
      <Failure>{error}</Failure>
    </Empty>
  )
}

/** What the tab shows in a workspace without a journal. */
export function NoJournal({ status: { consent, dir } }: { status: JournalStatus }): ReactNode {
  const say = useSay()
  const { run, error } = useAction()
  return (
    <Empty
      title={
        consent === 'declined'
          ? say('This workspace keeps no journal', '此工作区不记日志')
          : say('No journal here yet', '这里还没有日志')
      }
    >
      <p>
        {say(
          "A journal is a folder of dated Markdown files. The agent records decisions in it, and later sessions find them. Starting one also lets this project's past sessions be searched, unless you have switched that off.",
          '日志是一个按日期存放 Markdown 文件的文件夹。智能体把决定记在里面，之后的会话就能找到。启用后，此项目的过往会话也会被搜索，除非你已关闭该功能。',
        )}
      </p>
      <p>
        <code>{dir}</code>
      </p>
      <div className="db-toolbar">
        <StartButton primary />
        {consent === 'undecided' && (
          <Button onClick={() => run('init', { enabled: false })}>{say('Not here', '此处不用')}</Button>
        )}
      </div>
      <Failure>{error}</Failure>
    </Empty>
  )
}
