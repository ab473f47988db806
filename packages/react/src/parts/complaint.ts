import { useEffect, useRef } from 'react'

/** Tells the page's author, once, of a mistake that the game can play on with. */
export function useComplaint(message: string | false | undefined) {
  const told = useRef<typeof message>(undefined)
  useEffect(() => {
    if (message && told.current !== message) console.error(`Blocks: ${message}`)
    told.current = message
  }, [message])
}
