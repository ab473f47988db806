import { useEffect, useState } from 'react'
import { listen } from '../base/listen'
import type { Stop } from '../base/signal'
import { useCan, type Runtime } from '../hooks'
import type { Session } from '../runtime/session'

/** Offers full screen, where the browser allows it. */
export function offerFullScreen(root: HTMLElement, session: Session): Stop | undefined {
  const page = root.ownerDocument
  if (!page.fullscreenEnabled) return
  return session.offer('fullScreen', () => {
    // If the browser refuses after all, the game stays as it is.
    void (root.matches(':fullscreen') ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {})
  })
}

/** Whether the game fills the screen. Undefined where it may not, or its layout would not grow to fill it. */
export function useIsFullScreen(runtime: Runtime) {
  const { router } = runtime
  const isOffered = useCan(runtime, 'fullScreen')
  const [isOn, setOn] = useState<boolean>()

  useEffect(() => {
    const root = router.root()
    if (!isOffered || !root?.matches('.blocks-fitted')) return
    const look = () => setOn(root.matches(':fullscreen'))
    look()
    return listen(root, { fullscreenchange: look })
  }, [router, isOffered])

  return isOn
}
