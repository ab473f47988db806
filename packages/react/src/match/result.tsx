import type { ReactNode } from 'react'
import { useGameState, useRuntime, type Runtime } from '../hooks'
import type { Figure } from '../config/figures'
import { figureText } from '../parts/figures'
import { HostSlot } from '../parts/host-slots'
import { useMashGuard } from '../parts/mash-guard'
import { breakingAtSlash } from '../parts/slashes'
import { CardButton } from '../parts/status'
import { useScreenWords } from '../words'
import { useMatchRuntime, useTable } from './context'
import { CopyLink } from './copy-link'
import { describeResult } from './speech'
import type { Player } from './table'
import { useMatchWords } from './words'

const COLUMNS = ['pace', 'attackPerMinute', 'attackPerPiece'] as const satisfies Figure[]

function Figures({ runtime }: { runtime: Runtime }) {
  const words = useScreenWords()
  const state = useGameState(runtime, (all) => all)
  return COLUMNS.map((figure) => (
    <td key={figure} data-result={figure}>
      {figureText(figure, state, words)}
    </td>
  ))
}

interface Props {
  /** Above the ways on. */
  note?: ReactNode
  /** Below all else. */
  footer?: ReactNode
  children: ReactNode
}

/** The card at the end of a round. Its children are the ways on. */
export function RoundResultCard({ note, footer, children }: Props) {
  const runtime = useRuntime('Screens')
  const { table, linkTo, watch } = useMatchRuntime('Screens')
  const words = useMatchWords()
  const state = useTable(table, (all) => all)
  const guard = useMashGuard(runtime)
  const { result, players, seats, watching } = state
  if (!result || watching) return null
  const { winner, places, replay } = result
  const title = describeResult(state, words)
  const isDuel = players.length === 2
  const winsAt = (index: number) => players[index]!.wins ?? 0
  const byPlace = [...players.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0))
  const people = players.filter(({ driver }) => driver.takesInput)
  const isYou = (player: Player) => people.length === 1 && player === people[0] && player.name !== words('you')

  return (
    <div
      className="blocks-part blocks-card blocks-round-result"
      part="overlay result"
      role="group"
      aria-label={title}
      data-overlay="over"
      data-won={winner !== null && players[winner]?.driver.takesInput ? '' : undefined}
      {...guard}
    >
      <b>{title}</b>
      {isDuel && (
        <p className="blocks-match-score" aria-hidden>
          {byPlace.map((index) => words.number(winsAt(index))).join(' – ')}
        </p>
      )}
      <table data-crowd={isDuel ? undefined : ''}>
        <thead>
          <tr>
            {!isDuel && (
              <th scope="col" aria-label={words('placeInRound')}>
                #
              </th>
            )}
            <td />
            {!isDuel && <th scope="col">{words('winsInMatch')}</th>}
            {COLUMNS.map((figure) => (
              <th key={figure} scope="col">
                {breakingAtSlash(words(figure))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byPlace.map((index) => (
            <tr key={index} data-winner={index === winner ? '' : undefined}>
              {!isDuel && <td data-result="place">{words.number(places[index]!)}</td>}
              <th scope="row">
                <span>
                  <bdi>{players[index]!.name}</bdi>
                  {isYou(players[index]!) && <mark className="blocks-you">{words('you')}</mark>}
                </span>
                {players[index]!.note && <small>{players[index]!.note}</small>}
              </th>
              {!isDuel && <td data-result="wins">{words.number(winsAt(index))}</td>}
              {seats[index] && <Figures runtime={seats[index]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {note}
      <div className="blocks-actions" data-ways-on>
        {children}
      </div>
      <HostSlot name="result" />
      {replay && (
        <div className="blocks-actions">
          <CardButton runtime={runtime} command="watch" onClick={() => watch(replay)}>
            {words('watchRound')}
          </CardButton>
          <CopyLink key={replay} link={() => linkTo(replay)} />
        </div>
      )}
      {footer}
    </div>
  )
}
