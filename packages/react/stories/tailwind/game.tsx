import type { Action } from '@blocks/core'
import { Announcer, GameProvider, Hold, Preview, Sound, Well, useControls, useGameStore } from '@blocks/react'
import type { GameProviderProps, GameStoreState, RequestName } from '@blocks/react'
import { useEffect, useState, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/shallow'

const useSeat = <T,>(selector: (state: GameStoreState) => T) => useStore(useGameStore(), useShallow(selector))

const BUTTON = 'min-h-11 cursor-pointer rounded-lg px-3 font-semibold disabled:cursor-default disabled:opacity-40'
const PLAIN = `${BUTTON} bg-slate-700 hover:bg-slate-600`
const MAIN = `${BUTTON} bg-amber-300 text-slate-950 hover:bg-amber-200`

function Tool({ name, children }: { name: RequestName; children: ReactNode }) {
  const { request } = useControls()
  const isPossible = useSeat(({ can }) => can.includes(name))
  return (
    <button type="button" className={PLAIN} disabled={!isPossible} onClick={() => request(name)}>
      {children}
    </button>
  )
}

/** The game's clock sleeps between events, so this one runs on from the last of them. */
function Clock() {
  const { timeMs, status } = useSeat(({ snapshot: { timeMs, status } }) => ({ timeMs, status }))
  const [ahead, setAhead] = useState({ of: 0, ms: 0 })
  useEffect(() => {
    if (status !== 'playing') return
    const since = performance.now()
    const timer = setInterval(() => setAhead({ of: timeMs, ms: performance.now() - since }), 100)
    return () => clearInterval(timer)
  }, [timeMs, status])
  return `${((timeMs + (ahead.of === timeMs ? ahead.ms : 0)) / 1000).toFixed(1)} s`
}

function Figures() {
  const figures = useSeat(({ snapshot, best }) => ({
    Score: snapshot.score,
    Lines: snapshot.lines,
    Best: best?.score ?? 0,
  }))
  return (
    <dl className="grid grid-cols-4 text-center tabular-nums">
      {Object.entries({ ...figures, Time: <Clock /> }).map(([name, value]) => (
        <div key={name}>
          <dt className="text-xs text-slate-300">{name}</dt>
          <dd className="font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Volume() {
  const { changeSettings } = useControls()
  const volume = useSeat(({ settings }) => settings.volume)
  return (
    <label className="grid gap-1 text-sm">
      Volume
      <input
        type="range"
        className="w-full accent-amber-300"
        value={volume}
        onChange={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
      />
    </label>
  )
}

/** What lies over the well when the game is not in play. */
function Card() {
  const { start, resume, restart, end, focus } = useControls()
  const { status, score, countdown } = useSeat(({ snapshot: { status, score }, countdown }) => ({
    status,
    score,
    countdown,
  }))
  // Such a button is about to go, so it hands the focus to the game.
  const button = (label: string, step: () => void, className = MAIN) => (
    <button type="button" className={className} onClick={() => (focus(), step())}>
      {label}
    </button>
  )
  if (status === 'playing') return null
  if (countdown)
    return <b className="absolute inset-0 z-10 grid place-items-center text-7xl text-amber-300">{countdown}</b>
  return (
    <div className="absolute inset-0 z-10 grid content-center gap-3 rounded-xl bg-slate-950/80 p-4 text-center">
      {status === 'ready' && button('Play', start)}
      {status === 'paused' && (
        <>
          <b className="text-xl">Paused</b>
          <Volume />
          {button('Resume', () => resume({ countdown: true }))}
          {button('End game', end, PLAIN)}
        </>
      )}
      {status === 'over' && (
        <>
          <b className="text-xl">{score} points</b>
          {button('Play again', () => (restart(), start()))}
        </>
      )}
    </div>
  )
}

const KEYS: [Action, string, string][] = [
  ['left', 'Left', '←'],
  ['right', 'Right', '→'],
  ['softDrop', 'Soft drop', '↓'],
  ['hold', 'Hold', '⇄'],
  ['rotateCw', 'Turn', '↻'],
  ['hardDrop', 'Drop', '⇊'],
]

function Pad() {
  const { press, release } = useControls()
  return (
    <div className="grid touch-none grid-cols-6 gap-1 select-none">
      {KEYS.map(([action, label, sign]) => (
        <button
          key={action}
          type="button"
          tabIndex={-1}
          aria-label={label}
          className={`${PLAIN} text-xl active:bg-slate-500`}
          onPointerDown={() => press(action)}
          onPointerUp={() => release(action)}
          onPointerLeave={() => release(action)}
        >
          {sign}
        </button>
      ))}
    </div>
  )
}

export const TailwindGame = (props: GameProviderProps) => (
  <GameProvider
    mode="marathon"
    theme="dark"
    className="grid w-86 justify-stretch gap-3 rounded-2xl bg-slate-900 p-3 text-slate-100 [--blocks-cell-size:19px]"
    {...props}
  >
    <div className="flex justify-center gap-2">
      <Tool name="pause">Pause</Tool>
      <Tool name="restart">Restart</Tool>
    </div>
    <Figures />
    <div className="flex items-start justify-center gap-2">
      <Hold className="[--blocks-cell-size:12px]" />
      <div className="relative">
        <Well overlay={false} className="rounded-xl bg-slate-800" />
        <Card />
      </div>
      <Preview count={3} className="[--blocks-cell-size:12px]" />
    </div>
    <Pad />
    <Announcer />
    <Sound />
  </GameProvider>
)
