import type { PlayerSummary } from '../base/api'
import { Tag } from '../controls/layout'

const STATES = {
  shown: null,
  allowed: <Tag tone="good">Name allowed</Tag>,
  held: <Tag tone="warning">Name held</Tag>,
  hidden: <Tag>Name hidden</Tag>,
  renamed: <Tag>Name changed</Tag>,
}

export const PlayerLink = ({ player }: { player: PlayerSummary }) => (
  <a className="player" href={`#/players/${player.id}`}>
    <bdi>{player.name}</bdi>
  </a>
)

export const PlayerTags = ({ player }: { player: PlayerSummary }) => (
  <>
    {STATES[player.nameState]} {player.banned && <Tag tone="bad">Banned</Tag>}
  </>
)

export const ShownAs = ({ player }: { player: PlayerSummary }) => (
  <p className="hint">
    Others see <bdi>{player.shownAs}</bdi>
  </p>
)
