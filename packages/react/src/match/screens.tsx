import { RuntimeContext, useCan, useOffer, useRuntime, useSessionState } from '../hooks'
import { CardButton } from '../parts/status'
import { HelpScreen } from '../screens/help-screen'
import { SettingsScreen } from '../screens/settings-screen'
import { useMatchRuntime, useTable } from './context'
import { RoundResultCard } from './result'
import { championOf } from './series'
import { MAX_LEVEL } from './setup'
import { useMatchWords } from './words'

/** The help and the settings. The second of two on one keyboard has a screen of settings of their own. */
export function MatchDialogs() {
  const runtime = useRuntime('Screens')
  const { table } = useMatchRuntime('Screens')
  const dialog = useSessionState(runtime, (state) => state.dialog)
  const second = useTable(table, (state) => state.seats[1])
  const players = useTable(table, (state) => state.players)
  const ownerAt = (index: number) => (table.setup().sharesKeyboard ? players[index]?.name : undefined)

  useOffer(runtime, 'help', () => runtime.router.openDialog('help'))

  return (
    <>
      {dialog === 'help' && <HelpScreen runtime={runtime} />}
      {dialog === 'settings' && <SettingsScreen runtime={runtime} owner={ownerAt(0)} />}
      {dialog === 'secondSettings' && second && (
        <RuntimeContext.Provider value={second}>
          <SettingsScreen runtime={second} owner={ownerAt(1)} />
        </RuntimeContext.Provider>
      )}
    </>
  )
}

/** What `Screens` shows in a match on this device. */
export function MatchScreens() {
  const runtime = useRuntime('Screens')
  const { table, chooseLevel } = useMatchRuntime('Screens')
  const words = useMatchWords()
  const champion = useTable(table, championOf)
  const level = useTable(table, (state) => state.bot?.level)
  const canRematch = useCan(runtime, 'playAgain')
  const { session } = runtime

  function tryNextLevel() {
    chooseLevel?.(level! + 1)
    session.countIn()
  }

  return (
    <>
      <RoundResultCard>
        {(champion === null || canRematch) && (
          <CardButton runtime={runtime} command="ready" isMain onClick={() => session.perform('playAgain')}>
            {words(champion === null ? 'nextRound' : 'rematch')}
          </CardButton>
        )}
        {champion === 0 && canRematch && level !== undefined && level < MAX_LEVEL && (
          <CardButton runtime={runtime} onClick={tryNextLevel}>
            {words('tryLevel', { level: level + 1 })}
          </CardButton>
        )}
        {champion !== null && canRematch && level !== undefined && (
          <CardButton runtime={runtime} onClick={() => session.request('newGame')}>
            {words('newMatch')}
          </CardButton>
        )}
      </RoundResultCard>
      <MatchDialogs />
    </>
  )
}
