import { RuntimeContext, useCan, useRuntime } from '../hooks'
import { CardButton } from '../parts/status'
import { Bring, Dialogs } from '../parts/slots'
import type { Feature } from '../runtime/feature'
import { HelpDialog, SettingsDialog } from '../screens/dialogs'
import { useMatchRuntime, useTable } from './context'
import { RoundResultCard } from './result'
import { championOf } from './series'
import { MAX_LEVEL } from './setup'
import { useMatchWords } from './words'

/** The settings of one seat. Each of two on one keyboard has a screen of their own. */
function SeatSettings({ index }: { index: number }) {
  const own = useRuntime('Screens')
  const { table } = useMatchRuntime('Screens')
  const { sharesKeyboard } = table.setup()
  const runtime = useTable(table, ({ seats }) => (sharesKeyboard ? seats[index]! : own))
  const owner = useTable(table, ({ players }) => (sharesKeyboard ? players[index]?.name : undefined))
  return (
    <RuntimeContext.Provider value={runtime}>
      <SettingsDialog runtime={runtime} owner={owner} />
    </RuntimeContext.Provider>
  )
}

const MATCH_DIALOGS: Feature[] = [
  {
    name: 'dialogs',
    dialogs: {
      help: HelpDialog,
      settings: () => <SeatSettings index={0} />,
      secondSettings: () => <SeatSettings index={1} />,
    },
  },
]

export const MatchDialogs = () => (
  <Bring features={MATCH_DIALOGS}>
    <Dialogs />
  </Bring>
)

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
