import { useEffect, useState, type RefObject } from 'react'
import { usePageEffect } from '../hooks'

const ROUNDING_PX = 0.5

function overflows(row: HTMLElement) {
  const { left, right } = row.getBoundingClientRect()
  return [...row.querySelectorAll(':scope > :not(.blocks-menu)')]
    .map((item) => item.getBoundingClientRect())
    .some((box) => box.width > 0 && (box.left < left - ROUNDING_PX || box.right > right + ROUNDING_PX))
}

/** A host's own items can grow at any time, as when a name arrives. */
const hostsWidths = (row: HTMLElement) =>
  [...row.querySelectorAll<HTMLElement>(':scope > :not(.blocks-tool, .blocks-menu)')].map((item) => item.offsetWidth)

/**
 * How many items must leave a row for the rest to fit, up to `most`. It tries one more in each render, all before the
 * frame is drawn, and starts again from none when `most` or the room changes.
 */
export function useFoldedCount(row: RefObject<HTMLElement | null>, most: number) {
  const [room, setRoom] = useState('')
  const [folded, setFolded] = useState({ count: 0, room, most })
  const count = folded.room === room && folded.most === most ? folded.count : 0

  usePageEffect(() => {
    const isTooLong = count < most && overflows(row.current!)
    setFolded((before) => {
      const isSettled = !isTooLong && before.room === room && before.most === most
      return isSettled ? before : { count: isTooLong ? count + 1 : count, room, most }
    })
  }, [row, count, room, most])

  useEffect(() => {
    // The row's own width may only follow what is in it.
    const element = row.current!
    const around = element.parentElement
    if (!around || !window.ResizeObserver) return
    const taken = () => [getComputedStyle(element).marginLeft, ...hostsWidths(element)]
    const measure = () => setRoom(`${around.offsetWidth} by ${around.offsetHeight}, less ${taken().join()}`)
    const [sizes, contents] = [new ResizeObserver(measure), new MutationObserver(measure)]
    sizes.observe(around)
    // A header that comes late takes a part of the row.
    contents.observe(around, { childList: true })
    contents.observe(element, { subtree: true, childList: true, characterData: true })
    return () => {
      sizes.disconnect()
      contents.disconnect()
    }
  }, [row])

  return count
}
