import type { UseQueryResult } from '@tanstack/react-query'
import { useEffect, useId, useRef, type ReactNode } from 'react'
import { withoutDirections } from '../base/format'

/** The top of a screen. It takes the focus, so that a screen reader says where the owner is. */
export function Heading({ title, canGoBack, children }: { title: string; canGoBack?: boolean; children?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    heading.current!.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [])
  return (
    <header className="heading">
      {canGoBack && (
        <button
          className="back"
          aria-label="Back"
          onClick={() => (history.length > 1 ? history.back() : location.assign('#/'))}
        >
          ←
        </button>
      )}
      <h1 ref={heading} tabIndex={-1}>
        <bdi>{title}</bdi>
      </h1>
      {children}
    </header>
  )
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  const id = useId()
  return (
    <section className="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  )
}

export const Tag = ({ tone, children }: { tone?: 'good' | 'warning' | 'bad'; children: ReactNode }) => (
  <span className="tag" data-tone={tone}>
    {children}
  </span>
)

/** Draws an answer once it has come. If reading it again fails, the last one stays, under the reason. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  return (
    <>
      {query.error && (
        <div className="problem" role="alert">
          <p>{withoutDirections(query.error.message)}</p>
          <button type="button" onClick={() => query.refetch()}>
            Try again
          </button>
        </div>
      )}
      {query.isPending && <p className="empty">Loading…</p>}
      {query.data !== undefined && children(query.data)}
    </>
  )
}
