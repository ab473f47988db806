import { useEffect, useState } from 'react'

const PAUSE_MS = 300

/** The text as it was when the owner last paused in typing. */
export function useSettled(text: string) {
  const [settled, setSettled] = useState(text)
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text)
    return () => clearTimeout(timer)
  }, [text])
  return settled
}
