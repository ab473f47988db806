import { useState, type ReactNode } from 'react'

/** A card that begins folded, unless something in it has been filled in. */
export function FoldingCard({ title, isUsed, children }: { title: string; isUsed: boolean; children: ReactNode }) {
  const [beginsOpen] = useState(isUsed)
  return (
    <details className="card" open={beginsOpen}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div className="stack">{children}</div>
    </details>
  )
}
