import { useRef } from 'react'
import { isAction } from '../config/commands'
import { useCan, useGameState, useRuntime, useSessionState, type Runtime } from '../hooks'
import { HostSlot } from '../parts/host-slots'
import { commandName, keyCap, useBindings } from '../parts/key-names'
import { CardButton } from '../parts/status'
import { keepInside } from '../screens/dialog'
import { Choice } from '../screens/fields'
import { useScreenWords } from '../words'
import { useMatchRuntime, useMatchStatus, useTable } from './context'
import { MAX_LEVEL } from './setup'
import { SwipeHint } from './swipe-hint'
import { useMatchWords } from './words'

/** The keys of one of two people on a keyboard, and the way to change them. */
function PlayerKeys({ runtime, name, isSecond }: { runtime: Runtime; name: string; isSecond: boolean }) {
  const words = useScreenWords()
  const matchWords = useMatchWords()
  const bindings = useBindings(runtime).filter(([command]) => isAction(command))
  return (
    <div className="blocks-player-keys">
      <dl>
        {bindings.map(([command, [key]]) => (
          <div key={command}>
            <dt>{commandName(command, words)}</dt>
            <dd>
              <kbd>{key ? keyCap(key, words) : '–'}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <CardButton runtime={runtime} onClick={() => runtime.router.openDialog(isSecond ? 'secondSettings' : 'settings')}>
        {matchWords('playerKeys', { name })}
      </CardButton>
    </div>
  )
}

function LevelChoice({ level, beaten }: { level: number; beaten: number }) {
  const { table, chooseLevel } = useMatchRuntime('BlocksMatch')
  const words = useMatchWords()
  const levels = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1)
  const isByKeys = useRef(false)

  function choose(chosen: string) {
    chooseLevel?.(Number(chosen))
    // Enter then starts the match. Arrow keys change the choice at each step, so they keep the focus.
    if (!isByKeys.current) table.router.focus()
  }

  return (
    <div onInput={keepInside} onChange={keepInside}>
      <Choice
        label={words('bot')}
        value={String(level)}
        names={levels.map((one) => [String(one), words(one <= beaten ? 'levelBeaten' : 'levelOption', { level: one })])}
        onChange={choose}
        onKeyDown={() => (isByKeys.current = true)}
        onPointerDown={() => (isByKeys.current = false)}
      />
    </div>
  )
}

/** The cards before a round and in a pause, for a match on this device. */
export function MatchCards() {
  const runtime = useRuntime('BlocksMatch')
  const { table } = useMatchRuntime('BlocksMatch')
  const { session } = runtime
  const words = useMatchWords()
  const status = useMatchStatus(table)
  const { players, seats, round, firstTo, bot, watching } = useTable(table, (state) => state)
  const hasDialog = useSessionState(runtime, (state) => !!state.dialog)
  const restored = useGameState(runtime, (state) => state.restored)
  const canGiveUp = useCan(runtime, 'endGame')
  const canStartAnew = useCan(runtime, 'newGame')
  const hasSaved = useCan(runtime, 'continueSaved')
  const isShared = players.every(({ driver }) => driver.takesInput)
  if (watching || hasDialog || (status !== 'ready' && status !== 'paused')) return null
  const isReady = status === 'ready'
  const heading = round > 1 ? words('round', { number: round }) : words('firstTo', { count: firstTo })

  return (
    <div
      className="blocks-part blocks-card blocks-match-card"
      part="overlay"
      data-overlay={status}
      data-shared={isShared ? '' : undefined}
    >
      <b>{isReady ? heading : words(restored ? 'welcomeBack' : 'paused')}</b>
      {isReady && <HostSlot name="ready" />}
      {isReady && round === 1 && bot && <LevelChoice {...bot} />}
      <CardButton runtime={runtime} command="ready" isMain onClick={() => session.request('confirm')}>
        {words(isReady ? 'play' : 'resume')}
      </CardButton>
      {hasSaved && (
        <CardButton runtime={runtime} onClick={() => session.request('continueSaved')}>
          {words('continueSaved')}
        </CardButton>
      )}
      {isReady && !isShared && <SwipeHint />}
      {!isReady && (
        <div className="blocks-actions">
          {canStartAnew && (
            <CardButton runtime={runtime} onClick={() => session.request('newGame')}>
              {words('newMatch')}
            </CardButton>
          )}
          {canGiveUp && (
            <CardButton runtime={runtime} onClick={() => session.request('endGame')}>
              {words('giveUp')}
            </CardButton>
          )}
        </div>
      )}
      {!isReady && <HostSlot name="paused" />}
      {isShared && (
        <div className="blocks-players-keys">
          {seats.map((seat, index) => (
            <PlayerKeys key={index} runtime={seat} name={players[index]!.name} isSecond={index > 0} />
          ))}
        </div>
      )}
      {isShared && isReady && <span>{words('gamepadJoins')}</span>}
    </div>
  )
}
