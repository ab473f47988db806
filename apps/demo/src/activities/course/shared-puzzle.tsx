import { encodePuzzle, parsePuzzle, type Puzzle } from '@blocks/core/puzzle'
import { BlocksGame } from '@blocks/react'
import { useMemo, useState } from 'react'
import { CopyButton } from '../../controls/copy-button'
import { PageLink } from '../../controls/page-link'
import { navigate } from '../../link/address'
import { linkToReplay } from '../../link/write-link'
import { LoadFailure, Loading } from '../../play/loading'
import { Stage, useGameProps } from '../../play/stage'
import { useLanguage, useWords } from '../../words/context'
import type { ViewProps } from '../activity'
import { EditorPanel } from '../editor'
import { linkToPuzzle } from '../editor/share'
import { LINK_TO_COURSE } from './links'
import { words } from './words'

/** A puzzle from a link, which anyone may take into the editor. */
export function SharedPuzzle({ link, puzzle: given }: ViewProps & { puzzle: Puzzle | string }) {
  const say = useWords(words)
  const { words: common } = useLanguage()
  const puzzle = useMemo(() => parsePuzzle(given), [given])
  const [isEditing, setEditing] = useState(false)
  return (
    <>
      <div className="link-row">
        <PageLink to={LINK_TO_COURSE} className="button">
          {say.course}
        </PageLink>
        <button type="button" className="button" onClick={() => setEditing(true)}>
          {say.edit}
        </button>
        <CopyButton
          className="button"
          label={common.copyLink}
          text={() => linkToPuzzle(encodePuzzle(puzzle))}
          // The keys stay with the game.
          onMouseDown={(event) => event.preventDefault()}
        />
      </div>
      <Stage>
        <BlocksGame
          {...useGameProps()}
          puzzle={puzzle}
          lock={link.props.lock}
          renderResult={({ replay }) =>
            replay && <CopyButton label={say.copyMoves} text={() => linkToReplay(replay)} />
          }
        />
      </Stage>
      {isEditing && (
        <Loading failure={<LoadFailure />}>
          <EditorPanel
            link={link}
            opened={puzzle}
            onPlay={(to) => navigate(to, { afresh: true })}
            onClose={() => setEditing(false)}
          />
        </Loading>
      )}
    </>
  )
}
