import { useState } from 'react'
import { Problem, TextField } from '../controls/fields'
import { SERVER } from '../server'
import { fill, useLanguage, useWords } from '../words/context'
import type { Design } from './design'
import { setText, useDraft } from './draft'
import { FoldingCard } from './folding-card'
import { RENAMED, TEXT_NAMES, type TextName } from './own'
import { words as ownWords } from './own-words'

interface OwnFieldProps {
  name: TextName
  design: Design
  placeholder?: string
  /** It counts once the field is left, so that nothing is asked of a server whose address is half typed. */
  waits?: boolean
}

function OwnField({ name, design, placeholder, waits }: OwnFieldProps) {
  const words = useWords(ownWords)
  const kept = useDraft().texts[name] ?? ''
  const [typed, setTyped] = useState<string>()
  const fault = design.textFaults[name]

  function finish() {
    if (typed !== undefined) setText(name, typed)
    setTyped(undefined)
  }

  return (
    <div className="stack own-field">
      <TextField
        label={words[name]}
        value={typed ?? kept}
        placeholder={placeholder}
        inputMode={placeholder?.startsWith('http') ? 'url' : undefined}
        aria-invalid={!!fault}
        onChange={waits ? setTyped : (text) => setText(name, text)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
      <Problem>{fault && fill(words[fault], { field: words[name] })}</Problem>
    </div>
  )
}

const isOfBoard = (name: TextName) => name === 'server' || name === 'board'

export function WordsCard({ design }: { design: Design }) {
  const words = useWords(ownWords)
  const { labels } = useLanguage()
  const { texts } = useDraft()
  const field = (name: TextName, placeholder?: string) => <OwnField key={name} {...{ name, design, placeholder }} />
  return (
    <FoldingCard title={words.wordsAndLinks} isUsed={TEXT_NAMES.some((name) => !isOfBoard(name) && texts[name])}>
      {field('heading')}
      {field('welcome')}
      <div className="pair">
        {field('linkText')}
        {field('linkAddress', 'https://')}
        {field('terms')}
        {field('termsAddress', 'https://')}
      </div>
      <div className="fields">
        {Object.entries(RENAMED).map(([name, label]) => field(name as TextName, labels[label]))}
      </div>
    </FoldingCard>
  )
}

/** The game that the other fields describe, as a board in a server's configuration. */
function boardEntryOf({ unranked, game }: NonNullable<Design['embedding']>) {
  const { mode, options = {}, rules } = unranked!
  const board = rules ? { rules } : { mode, ...(Object.keys(options).length > 0 && { options }) }
  return `${JSON.stringify(game.leaderboard)}: ${JSON.stringify(board)}`
}

export function LeaderboardCard({ design }: { design: Design }) {
  const words = useWords(ownWords)
  const { texts } = useDraft()
  const { labels } = useLanguage()
  return (
    <FoldingCard title={labels.leaderboard} isUsed={!!(texts.server || texts.board)}>
      <p className="small">{words.boardAbout}</p>
      <div className="pair">
        <OwnField name="server" design={design} placeholder={SERVER ?? 'https://'} waits />
        <OwnField name="board" design={design} placeholder="daily" waits />
      </div>
      {design.embedding?.unranked && (
        <>
          <p className="warning">{words.boardDecides}</p>
          <p className="entry" lang="en" translate="no">
            <code>{boardEntryOf(design.embedding)}</code>
          </p>
        </>
      )}
    </FoldingCard>
  )
}
