import { useEffect } from 'react'
import { wantsLessMotion } from '../base/motion'
import { together } from '../base/signal'
import type { ReplayPlayer } from '../runtime/drivers/replay'
import type { Runtime } from '../runtime/runtime'

/** How a replay behaves in a page that is being read. */
export interface ShowingProps {
  /** Plays only while it is in view, and not for a reader who prefers reduced motion. It overrules `paused`. */
  autoplay?: boolean
  /** Starts again at the end. Default false. */
  loop?: boolean
}

type Player = Pick<ReplayPlayer, 'store' | 'toggle' | 'pause' | 'head'>

/** How long the ending stays before the replay starts again. */
const REST_MS = 1500
/** The share of the viewer that must be in view. */
const IN_VIEW = 0.3

function show(root: Element, player: Player, { autoplay, loop }: ShowingProps) {
  const isPlaying = () => player.store.getState().isPlaying
  /** It plays when it can next be seen. A reader's own pause never sets this. */
  let isDue = !!autoplay && !wantsLessMotion()
  let isInView = true
  let rest: ReturnType<typeof setTimeout> | undefined

  function playIfDue() {
    if (!isDue || !isInView) return
    isDue = false
    if (!isPlaying()) player.toggle()
  }

  const view = new IntersectionObserver(
    (entries) => {
      isInView = entries.at(-1)!.intersectionRatio >= IN_VIEW
      if (isInView) return playIfDue()
      isDue ||= isPlaying()
      player.pause()
    },
    { threshold: IN_VIEW },
  )
  view.observe(root)

  const stopLooping = player.store.subscribe((now, before) => {
    if (now.timeMs !== before.timeMs) clearTimeout(rest)
    if (!loop || !before.isPlaying || player.head().dueIn() !== null) return
    rest = setTimeout(() => {
      isDue = true
      playIfDue()
    }, REST_MS)
  })
  return together(
    stopLooping,
    () => view.disconnect(),
    () => clearTimeout(rest),
  )
}

export function useShowing({ router }: Runtime, player: Player | undefined, { autoplay, loop }: ShowingProps) {
  useEffect(() => {
    // jsdom, in which hosts run their tests, has no view to be in.
    if (player && (autoplay || loop) && globalThis.IntersectionObserver)
      return show(router.root()!, player, { autoplay, loop })
  }, [router, player, autoplay, loop])
}
