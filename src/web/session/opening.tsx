import { useContext, type ReactNode } from 'react'
import { SurroundingsContext, useLive, useSay } from '../hooks.ts'
import { JournalTab } from '../journal/tab.tsx'
import { Button } from '../parts.tsx'
import { useStored } from '../stored.ts'
import { Dock } from './dock.tsx'
import { Control, useHasHeader } from './header.tsx'

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal()

function OpeningBar(): ReactNode {
  const say = useSay()
  const { data } = useLive('session', 'session', {})
  const [open, setOpen] = useStored('dialog', false)
  if (!data) return null
  const journal = say('Journal', '日志')
  return (
    <div className="db db-opening">
      {data.reply && <output className="db-reply">{data.reply}</output>}
      <div className="db-opening-bar">
        <Control />
        <button type="button" className="db-trigger" onClick={() => setOpen(true)}>
          {journal}
        </button>
        <Dock />
      </div>
      {open && (
        <dialog ref={showModal} className="db-dialog" aria-label={journal} onClose={() => setOpen(false)}>
          <form method="dialog" className="db-line">
            <h2>{journal}</h2>
            <Button type="submit">{say('Close', '关闭')}</Button>
          </form>
          <div className="db-dialog-body">
            <JournalTab />
          </div>
        </dialog>
      )}
    </div>
  )
}

/** Until its first message, a session has no header, tabs or replies to commands. This stands in for them. */
export function Opening(): ReactNode {
  const { session } = useContext(SurroundingsContext).target
  return !useHasHeader() && session && <OpeningBar />
}
