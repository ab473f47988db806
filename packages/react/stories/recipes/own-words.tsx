import { BlocksGame, type BlocksGameProps, type Labels } from '@blocks/react'
import '@blocks/react/styles.css'

// Labels that you leave out stay English. For a whole language, import one from '@blocks/react/labels/*'.
const labels: Partial<Labels> = {
  game: 'Stow the cargo',
  play: 'Set sail',
  readyHint: 'Any key weighs anchor',
  score: 'Doubloons',
  lines: 'Decks',
  level: 'Voyage',
  next: 'On the quay',
  clear4: 'FULL HOLD!',
  gameOver: 'Sunk',
  sayClear: { one: '{count} deck stowed.', other: '{count} decks stowed.' },
}

export const OwnWords = (props: BlocksGameProps) => <BlocksGame mode="marathon" labels={labels} {...props} />
