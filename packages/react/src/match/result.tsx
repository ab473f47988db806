import { openMatch } from '@blocks/core/match'
import type { ReactNode } from 'react'
import { useGameState, useRuntime, type Runtime } from '../hooks'
import type { Figure } from '../config/figures'
import { figureText } from '../parts/figures'
import { useMashGuard } from '../parts/mash-guard'
import { CardButton } from '../parts/status'
import { useScreenWords } from '../words'
import { useMatchRuntime, useTable } from './context'
import { CopyLink } from './copy-link'
import { describeResult } from './speech'
import { useMatchWords } from './words'

const COLUMNS = ['pace', 'attackPerMinute', 'attackPerPiece'] as const satisfies Figure[]

/** Lets a heading such as Attack/min take two lines, with a zero-width space. */
const breakingAtSlash = (heading: string) => heading.replace('/', '/\u200b')

function Figures({ runtime }: { runtime: Runtime }) {
  const words = useScreenWords()
  const state = useGameState(runtime, (all) => all)
  return COLUMNS.map((figure) => (
    <td key={figure} data-result={figure}>
      {figureText(figure, state, words)}
    </td>
  ))
}

/** The card at the end of a round. Its children are the ways on. */
export function RoundResultCard({ note, children }: { note?: ReactNode; children: ReactNode }) {
  const runtime = useRuntime('Screens')
  const { table, linkTo } = useMatchRuntime('Screens')
  const words = useMatchWords()
  const state = useTable(table, (all) => all)
  const guard = useMashGuard(runtime)
  const { result, players, seats, watching } = state
  if (!result || watching) return null
  const { winner, places, replay } = result
  const title = describeResult(state, words)
  // Online the score starts afresh when a newcomer takes a place, and is then no longer that of this round.
  const hasScore = winner === null || !!players[winner]?.wins
  const byPlace = players.map((_, index) => index).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0))

  return (
    <div
      className="blocks-part blocks-card blocks-round-result"
      part="overlay result"
      role="group"
      aria-label={title}
      data-overlay="over"
      data-won={winner !== null && players[winner]?.driver === 'person' ? '' : undefined}
      {...guard}
    >
      <b>{title}</b>
      {hasScore && (
        <p className="blocks-match-score" aria-hidden>
          {byPlace.map((index) => words.number(players[index]!.wins ?? 0)).join(' – ')}
        </p>
      )}
      <table>
        <thead>
          <tr>
            <td />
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
              <th scope="row">
                <bdi>{players[index]!.name}</bdi>
              </th>
              {seats[index] && <Figures runtime={seats[index]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {note}
      <div className="blocks-actions" data-ways-on>
        {children}
      </div>
      {replay && (
        <div className="blocks-actions">
          <CardButton runtime={runtime} command="watch" onClick={() => table.watch(openMatch(replay))}>
            {words('watchRound')}
          </CardButton>
          <CopyLink key={replay} link={() => linkTo(replay)} />
        </div>
      )}
    </div>
  )
}
