import { useSessionState, useStore } from '../../hooks'
import { useMatchRuntime, useTable } from '../../match/context'
import { MatchDialogs } from '../../match/screens'
import { AfterRound, Lobby } from './between-rounds'
import { useOnline, type Online } from './card'
import { Entrance } from './entrance'
import { InRound, OverReplay } from './in-round'

function Cards({ online }: { online: Online }) {
  const { table } = useMatchRuntime('OnlineMatch')
  const isReplaying = useTable(table, (state) => !!state.watching)
  const hasDialog = useSessionState(table, (state) => !!state.dialog)
  const state = useStore(online.room.store, (all) => all)
  const snapshot = state.phase === 'joined' ? state.snapshot : null
  if (isReplaying || hasDialog) return snapshot && <OverReplay online={online} snapshot={snapshot} />
  if (!snapshot) return <Entrance online={online} state={state} />
  const View = !snapshot.round ? Lobby : snapshot.round.result ? AfterRound : InRound
  return <View online={online} snapshot={snapshot} />
}

/** What `Screens` shows in a match online. Every state says what is happening, and has a way on. */
export function OnlineScreens() {
  const online = useOnline()
  return (
    <>
      {online && <Cards online={online} />}
      <MatchDialogs />
    </>
  )
}
