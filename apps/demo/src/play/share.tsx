import { useControls, type GameResult } from '@blocks/react'
import { useState } from 'react'
import { CopyButton } from '../controls/copy-button'
import { ShownText } from '../controls/fields'
import { Panel } from '../controls/panel'
import { isHere, navigate, watchReplay } from '../link/address'
import { linkToDeal, linkToReplay, type Deal } from '../link/write-link'
import { saveFile } from '../controls/save-file'
import { useLanguage } from '../words/context'
import { dealOf } from './deal'
import { usePlaying } from './playing'

function saveReplay(replay: string) {
  // A replay ends in its checksum, which keeps the files of different games apart.
  saveFile(new Blob([`${replay}\n`], { type: 'text/plain' }), `blocks-${replay.slice(-8)}.txt`)
}

interface ShareProps {
  replay: string | null
  /** Asked at the click. */
  deal(): Deal
  /** Of each button. */
  className: string
}

/** The buttons that pass a game on: as a link, as a file, or as a challenge. */
export function Share({ replay, deal, className }: ShareProps) {
  const { words } = useLanguage()
  const [challenge, setChallenge] = useState<string>()
  const close = () => setChallenge(undefined)

  return (
    <>
      {replay && <CopyButton className={className} label={words.copyLink} text={() => linkToReplay(replay)} />}
      {replay && (
        <button type="button" className={className} onClick={() => saveReplay(replay)}>
          {words.save}
        </button>
      )}

      <button type="button" className={className} onClick={() => setChallenge(linkToDeal(deal()))}>
        {words.challenge}
      </button>
      {challenge && (
        <Panel title={words.challenge} onClose={close}>
          <p>{words.challengeAbout}</p>
          <ShownText label={words.link} text={challenge} />
          <div className="actions">
            {!isHere(challenge) && (
              <button type="button" className="button" onClick={() => (close(), navigate(challenge, { afresh: true }))}>
                {words.playDeal}
              </button>
            )}
            <CopyButton className="button main" icon="link" label={words.copyLink} text={() => challenge} />
          </div>
        </Panel>
      )}
    </>
  )
}

/** What the card at the end of a game offers: its replay, and the ways to pass it on. */
export function ResultButtons({ result: { replay } }: { result: GameResult }) {
  const { words } = useLanguage()
  const { link } = usePlaying()
  const { getGame } = useControls()
  return (
    <>
      {replay && (
        <button type="button" className="share" onClick={() => watchReplay(replay)}>
          {words.watch}
        </button>
      )}
      <Share className="share" replay={replay} deal={() => dealOf(getGame(), link)} />
    </>
  )
}
