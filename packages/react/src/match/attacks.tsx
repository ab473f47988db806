import { useEffect, useRef } from 'react'
import { useMatchRuntime } from './context'
import { wantsLessMotion } from '../base/motion'
import { useMatchWords } from './words'

const FLIGHT_MS = 480

/** Shows each attack on its way, from the sender's well to the foot of the target's. It is drawn outside React. */
export function Attacks() {
  const { table } = useMatchRuntime('Attacks')
  const words = useMatchWords()
  const element = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const layer = element.current!

    /** A point of a seat's well, by its share of the width and the height, in the layer's own pixels. */
    function pointOf(seat: number, across: number, down: number) {
      const well = table.router.root()?.querySelector(`[data-seat="${seat}"] [data-part=well]`)?.getBoundingClientRect()
      const box = layer.getBoundingClientRect()
      // A host may scale the game, and a transform is counted before that.
      const scale = box.width / layer.offsetWidth || 1
      if (!well) return 'none'
      const x = (well.left + across * well.width - box.left) / scale
      return `translate(${x}px,${(well.top + down * well.height - box.top) / scale}px)`
    }

    return table.on((event) => {
      if (event.type !== 'attack') return
      const shot = document.createElement('b')
      shot.dataset.attack = String(event.rows)
      shot.textContent = `+${words.number(event.rows)}`
      const to = pointOf(event.to, 0, 0.92)
      const from = wantsLessMotion() ? to : pointOf(event.from, 0.5, 0.7)
      const flight = shot.animate?.(
        [
          { transform: from, opacity: 0 },
          { transform: from, opacity: 1, offset: 0.12, easing: 'ease-in-out' },
          { transform: to, opacity: 1, offset: 0.8 },
          { transform: to, opacity: 0 },
        ],
        FLIGHT_MS,
      )
      // jsdom, where hosts run their tests, has no animations.
      if (!flight) return
      layer.append(shot)
      flight.onfinish = flight.oncancel = () => shot.remove()
    })
  }, [table, words])

  return <div ref={element} className="blocks-part blocks-attacks" aria-hidden />
}
