import type { Mode } from '@blocks/react'
import { useEffect, useRef } from 'react'
import { inThisLanguage, isPlainClick } from '../link/address'
import { linkTo } from '../link/write-link'
import { MODE_NAMES, MODES } from '../modes'
import { useLanguage } from '../words/context'

function Emblem({ mode }: { mode: Mode }) {
  const { emblem, color } = MODES[mode]
  const rows = emblem.split(' ')
  return (
    <svg className="emblem" viewBox={`${rows[0]!.length / 2 - 2} ${rows.length / 2 - 2} 4 4`} fill={color} aria-hidden>
      {rows.flatMap((row, y) =>
        [...row].map(
          (cell, x) =>
            cell === '#' && <rect key={`${x} ${y}`} x={x + 0.05} y={y + 0.05} width={0.9} height={0.9} rx={0.18} />,
        ),
      )}
    </svg>
  )
}

/** A link to each mode, with a line that says what it is. */
export function ModeList({ current, onChoose }: { current?: Mode; onChoose(link: string): void }) {
  const { words } = useLanguage()
  const list = useRef<HTMLElement>(null)

  // On a phone the list is a strip that scrolls sideways.
  useEffect(() => {
    const strip = list.current!
    const link = strip.querySelector<HTMLElement>('[aria-current]')
    if (link) strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2
  }, [current, words])

  return (
    <nav ref={list} className="modes" aria-label={words.modes}>
      {MODE_NAMES.map((mode) => (
        <a
          key={mode}
          href={inThisLanguage(linkTo({ mode })).href}
          aria-current={mode === current ? 'page' : undefined}
          onClick={(event) => {
            if (!isPlainClick(event)) return
            event.preventDefault()
            onChoose(event.currentTarget.href)
          }}
        >
          <Emblem mode={mode} />
          <b>{words[mode]}</b> <small>{words[`${mode}About`]}</small>
        </a>
      ))}
    </nav>
  )
}
