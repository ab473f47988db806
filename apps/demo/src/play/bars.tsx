import { CopyButton } from '../controls/copy-button'
import { IconButton } from '../controls/icon'
import { navigate } from '../link/address'
import type { LinkProps } from '../link/read-link'
import type { OpenedReplay } from '../link/read-replay'
import { linkToDeal } from '../link/write-link'
import { useLanguage } from '../words/context'
import { Share } from './share'
import type { Staged } from './stage'

function Seed({ seed }: { seed?: string }) {
  const { labels } = useLanguage()
  return (
    <p className="seed">
      <span>{labels.seed}</span> <bdi title={seed}>{seed}</bdi>
    </p>
  )
}

/** The seed of the game in play, and the link that gives anyone its deal. */
export function DealBar({ props: { mode, board, queue }, staged }: { props: LinkProps; staged?: Staged }) {
  const { words } = useLanguage()
  return (
    <div className="bar deal">
      <Seed seed={staged?.seed} />
      {staged && (
        <CopyButton
          className="button"
          icon="link"
          label={words.copyDeal}
          // A set-up screen may have changed the rules since the link was read.
          text={() => linkToDeal({ rules: staged.controls.getGame().rules, seed: staged.seed, mode, board, queue })}
          // The keys stay with the game.
          onMouseDown={(event) => event.preventDefault()}
        />
      )}
    </div>
  )
}

export function ReplayBar({ replay: { text, deal } }: { replay: OpenedReplay }) {
  const { words } = useLanguage()
  return (
    <div className="bar replay">
      <IconButton icon="back" label={words.backToGame} onClick={() => navigate(location.pathname + location.search)} />
      <Seed seed={deal.seed} />
      <Share className="button" replay={text} deal={deal} />
    </div>
  )
}
