import { useEffect, useState } from 'react'
import type { Runtime } from '../hooks'
import { listen } from '../base/listen'

/** The switch for full screen. Null where the browser does not allow it, or the layout would not grow to fill it. */
export function useFullScreen({ router }: Runtime) {
  const [isOn, setOn] = useState<boolean>()

  useEffect(() => {
    const root = router.root()
    if (!root?.ownerDocument.fullscreenEnabled || !root.matches('.blocks-fitted')) return
    const look = () => setOn(root.matches(':fullscreen'))
    look()
    return listen(root, { fullscreenchange: look })
  }, [router])

  function toggle() {
    const root = router.root()!
    // If the browser refuses after all, the game stays as it is.
    void (isOn ? root.ownerDocument.exitFullscreen() : root.requestFullscreen()).catch(() => {})
  }

  return isOn === undefined ? null : { isOn, toggle }
}
