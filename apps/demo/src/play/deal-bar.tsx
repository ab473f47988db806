import type { ReactNode } from 'react'
import { CopyButton } from '../controls/copy-button'
import { Icon, IconButton } from '../controls/icon'
import { navigate, withFragment } from '../link/address'
import { linkToDeal } from '../link/write-link'
import { useLanguage } from '../words/context'
import { dealOf } from './deal'
import { usePlaying } from './playing'

export function Seed({ seed }: { seed?: string }) {
  const { labels } = useLanguage()
  return (
    <p className="seed">
      <span>{labels.seed}</span>
      <bdi title={seed} translate="no">
        {seed}
      </bdi>
    </p>
  )
}

/** Leaves a replay for the game whose address it was opened over. */
export function BackToGame({ isWorded }: { isWorded?: boolean }) {
  const { words } = useLanguage()
  const back = () => navigate(withFragment(''))
  if (!isWorded) return <IconButton icon="back" label={words.backToGame} onClick={back} />
  return (
    <button type="button" className="button" onClick={back}>
      <Icon name="back" />
      <span>{words.backToGame}</span>
    </button>
  )
}

/** The seed of the game on screen, and the link that gives anyone its deal. */
export function DealBar({ back }: { back?: ReactNode }) {
  const { words } = useLanguage()
  const { link, staged } = usePlaying()
  const game = staged?.game
  return (
    <div className={back ? 'bar replay' : 'bar deal'}>
      {back}
      <Seed seed={game?.seed} />
      {game && (
        <CopyButton
          className="button"
          icon="link"
          label={words.copyDeal}
          text={() => linkToDeal(dealOf(game.get(), link))}
          // The keys stay with the game.
          onMouseDown={(event) => event.preventDefault()}
        />
      )}
    </div>
  )
}
