import type { MouseEvent } from 'react'
import { useAddress } from '../base/address'
import { numberText } from '../base/format'

export const PAGE_SIZE = 20

/** The part of a list that the address asks for. */
export function usePage() {
  const page = Math.max(1, parseInt(useAddress().read('page')) || 1)
  return { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }
}

/** A list with no `total` says only whether it has more. */
export function Pager({ total, hasMore }: { total?: number; hasMore?: boolean }) {
  const { change } = useAddress()
  const page = usePage().offset / PAGE_SIZE + 1
  const pages = Math.ceil((total ?? 0) / PAGE_SIZE)
  const isLast = !hasMore && page >= pages
  if (page === 1 && isLast) return null
  const turnTo = (wanted: number) => (event: MouseEvent) => {
    change({ page: String(wanted) })
    event.currentTarget.closest('.card')!.scrollIntoView()
  }
  return (
    <nav className="pager" aria-label="Pages">
      <button disabled={page === 1} onClick={turnTo(page - 1)}>
        Previous
      </button>
      <span>
        Page {numberText(page)}
        {pages >= page && ` of ${numberText(pages)}`}
      </span>
      <button disabled={isLast} onClick={turnTo(page + 1)}>
        Next
      </button>
    </nav>
  )
}

/** The list that the address asks for, or else the first, and the buttons that choose another. */
export function useChosenList<Name extends string>(lists: Record<Name, { label: string }>) {
  const { read, change } = useAddress()
  const names = Object.keys(lists) as Name[]
  const show = names.find((name) => name === read('show')) ?? names[0]!
  const chooser = (
    <div className="chooser">
      {names.map((name) => (
        <button key={name} aria-pressed={name === show} onClick={() => change({ show: name, page: '' })}>
          {lists[name].label}
        </button>
      ))}
    </div>
  )
  return { show, chooser }
}
