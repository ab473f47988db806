import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import { withoutDirections } from '../base/format'
import { queries } from '../base/queries'

export interface Action {
  run(): Promise<unknown>
  /** What is said once it has worked. */
  done?: string
  undo?(): Promise<unknown>
}

interface Notice {
  text: string
  isFailure?: boolean
  undo?: Action['undo']
}

const useNotice = create<{ notice?: Notice }>(() => ({}))

/** Says what has happened, until the next thing does or the owner leaves the screen. */
export const tell = (notice?: Notice) => useNotice.setState({ notice })

/** Carries an action out, reads what is shown again, and says how it went. */
export const useAction = () =>
  useMutation({
    mutationFn: ({ run }: Action) => run().finally(() => queries.invalidateQueries()),
    onSuccess: (_, { done, undo }) => tell(done ? { text: done, undo } : undefined),
    onError: ({ message }) => tell({ text: withoutDirections(message), isFailure: true }),
  })

export function ActionButton({ kind, children, ...action }: Action & { kind?: string; children: ReactNode }) {
  const { mutate, isPending } = useAction()
  // A disabled button would lose the focus.
  return (
    <button type="button" className={kind} aria-disabled={isPending} onClick={() => isPending || mutate(action)}>
      {children}
    </button>
  )
}

export function Notices() {
  const { notice } = useNotice()
  return (
    <div className="notices" role="status">
      {notice && (
        <div className="notice" data-failure={notice.isFailure}>
          <p>{notice.text}</p>
          {notice.undo && (
            <ActionButton run={notice.undo} done="Undone.">
              Undo
            </ActionButton>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => tell()}>
            ×
          </button>
        </div>
      )}
    </div>
  )
}
