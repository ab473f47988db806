import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useAction, type Action } from './notices'

interface Props {
  title: string
  /** The word on the button that goes ahead. */
  yes: string
  isGrave?: boolean
  onYes(): void
  onClose(): void
  children: ReactNode
}

/** A dialog, which is open for as long as it is drawn. */
export function Question({ title, yes, isGrave, onYes, onClose, children }: Props) {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current!.showModal(), [])
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form method="dialog" onSubmit={onYes}>
        <h2 id={id}>{title}</h2>
        {children}
        <div className="actions">
          <button type="button" onClick={() => dialog.current!.close()}>
            Cancel
          </button>
          <button className={isGrave ? 'grave main' : 'main'}>{yes}</button>
        </div>
      </form>
    </dialog>
  )
}

/** A button for what cannot be undone, which asks first. */
export function GraveButton({ label, children, ...action }: Action & { label: string; children: ReactNode }) {
  const [isAsking, setAsking] = useState(false)
  const { mutate } = useAction()
  return (
    <>
      <button className="grave" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Question title={`${label}?`} yes={label} isGrave onYes={() => mutate(action)} onClose={() => setAsking(false)}>
          <p>{children}</p>
        </Question>
      )}
    </>
  )
}
