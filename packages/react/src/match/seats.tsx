import { useEffect, useState, type ReactNode } from 'react'
import { together } from '../base/signal'
import { useMatchRuntime, useTable } from './context'

/** Someone who goes out stays in view for this long, so that their ending is seen where it happened. */
const LINGER_MS = 1000

/** The seats that are out of a round in play. The last two are not counted, so that nothing moves under the result. */
function useFallen(): readonly number[] {
  const { table } = useMatchRuntime('BlocksMatch')
  const seats = useTable(table, (state) => state.seats)
  const isReplay = useTable(table, (state) => !!state.watching)
  const [fallen, setFallen] = useState<readonly number[]>([])

  useEffect(() => {
    if (isReplay || seats.length < 3) return setFallen([])
    let timer: ReturnType<typeof setTimeout>
    let known: string | undefined
    function look() {
      const games = seats.map(({ store }) => store.getState().snapshot)
      const out = [...games.keys()].filter((seat) => games[seat]!.over && games[seat]!.over.reason !== 'finished')
      const next = out.sort((a, b) => games[a]!.timeMs - games[b]!.timeMs).slice(0, seats.length - 2)
      if (`${next}` === known) return
      clearTimeout(timer)
      if (next.length && known !== undefined) timer = setTimeout(() => setFallen(next), LINGER_MS)
      else setFallen(next)
      known = `${next}`
    }
    look()
    return together(() => clearTimeout(timer), ...seats.map(({ store }) => store.subscribe(look)))
  }, [seats, isReplay])

  return fallen
}

interface SeatsProps {
  count: number
  /** The seat of the one person on this device, if there is just one. */
  own: number | undefined
  seatAt(index: number, hasFallen: boolean): ReactNode
  /** What lies over all the seats. */
  children: ReactNode
}

/** Shares the screen out. A player's own seat has all that it needs, and once they are out the living have it. */
export function Seats({ count, own, seatAt, children }: SeatsProps) {
  const fallen = useFallen()
  const all = Array.from({ length: count }, (_, index) => index)
  const isLed = own !== undefined && !fallen.includes(own)
  const main = isLed ? [own] : all.filter((index) => !fallen.includes(index))
  const aside = all.filter((index) => !main.includes(index))

  const group = (name: string, seats: number[]) => (
    <div className="blocks-seat-group" data-group={name}>
      <div data-count={seats.length}>{seats.map((index) => seatAt(index, name === 'fallen'))}</div>
    </div>
  )
  return (
    <div className="blocks-seats" data-count={count} data-led={isLed ? '' : undefined}>
      {group(isLed ? 'own' : 'equal', main)}
      {aside.length > 0 && group(isLed ? 'rivals' : 'fallen', aside)}
      {children}
    </div>
  )
}
