import { isRace } from '@blocks/core'
import { openReplay } from '@blocks/core/replay'
import { useGameState, useSolo, useStore } from '../../hooks'
import { Tool } from '../../parts/icon'
import { CardButton } from '../../parts/status'
import { GameTransport } from '../../replay/game-transport'
import type { DialogViewProps } from '../../runtime/feature'
import type { Solo } from '../../runtime/solo'
import { Dialog } from '../../screens/dialog'
import { ContactForm } from './contact'
import { leaveAt } from './left-at'
import { StandingsView } from './standings'
import { useBoardState, useRanked, useWatched } from './use-ranked'
import { toWatched, watching } from './watching'
import { useBoardWords } from './words'

const PODIUM = 'M9 20V6h6v14M3 20v-8h6M15 15h6v5H3'

function backToTable(solo: Solo) {
  solo.router.focus()
  solo.drive()
  solo.router.openDialog('leaderboard')
}

export function TableTool() {
  const solo = useSolo('Leaderboard')
  const open = () => solo.router.openDialog('leaderboard')
  return <Tool name="leaderboard" label={useBoardWords()('leaderboard')} path={PODIUM} onClick={open} />
}

export function WatchedTransport() {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const watched = useWatched()
  const close = () => backToTable(solo)
  return watched ? (
    <GameTransport playback={watched.playback} player={watched.player} onClose={close}>
      <CardButton runtime={solo} command="back" isMain onClick={close}>
        {words('close')}
      </CardButton>
    </GameTransport>
  ) : null
}

export function TableDialog({ onWatch }: DialogViewProps) {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const ranked = useRanked()
  const { client } = ranked
  const { top } = useBoardState()
  const page = useStore(ranked.screens, (state) => state.page)

  function watch(replay: string, name: string) {
    if (solo.session.store.getState().dialog !== 'leaderboard') return
    if (onWatch) {
      leaveAt(client, page)
      return onWatch(replay, { name })
    }
    solo.router.focus()
    const watched = toWatched(name, openReplay(replay))
    ranked.watch(watched)
    solo.drive(watching(watched, () => backToTable(solo)))
    solo.session.say(words('boardWatching', { name }))
  }

  const link = (dialog: string, label: 'boardYourName' | 'boardContact') => (
    <CardButton runtime={solo} onClick={() => solo.session.openDialog(dialog)}>
      {words(label)}
    </CardButton>
  )

  return (
    <Dialog runtime={solo} title={words('leaderboard')}>
      <StandingsView client={client} page={page} onPage={ranked.turnTo} onWatch={watch}>
        {client.isGuest && top?.player && link('name', 'boardYourName')}
        {top?.board.contact && (top.you || top.player?.hasContact) && link('contact', 'boardContact')}
      </StandingsView>
    </Dialog>
  )
}

/** For whoever skipped the question, or wants to change or take back their answer. */
export function ContactDialog() {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const { top } = useBoardState()
  function back() {
    if (solo.session.store.getState().dialog !== 'contact') return
    solo.router.focus()
    solo.session.openDialog('leaderboard')
  }
  return (
    <Dialog runtime={solo} title={words('boardContact')}>
      {top?.player?.hasContact && <p>{words('boardContactSent')}</p>}
      <ContactForm client={useRanked().client} onDone={back} />
    </Dialog>
  )
}

/** Where attempts are counted, one click must not spend one. */
export function EndDialog() {
  const solo = useSolo('Leaderboard')
  const words = useBoardWords()
  const { session, controls } = solo
  const givesResult = useGameState(solo, ({ game }) => !isRace(game.rules) && game.snapshot().pieces > 0)
  function end() {
    session.closeDialog()
    controls.end()
  }
  return (
    <Dialog runtime={solo} title={words('endGame')} onSubmit={session.closeDialog}>
      <p role="alert">{words(givesResult ? 'boardEndAsk' : 'boardEndAskRace')}</p>
      <div className="blocks-actions">
        <CardButton runtime={solo} onClick={session.closeDialog} isMain>
          {words('boardKeepPlaying')}
        </CardButton>
        <CardButton runtime={solo} onClick={end} ignoresDoubleClick>
          {words('boardEndAttempt')}
        </CardButton>
      </div>
    </Dialog>
  )
}
