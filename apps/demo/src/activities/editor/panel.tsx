import type { Game } from '@blocks/core'
import { encodePuzzle, type Puzzle } from '@blocks/core/puzzle'
import type { ReactNode } from 'react'
import { CopyButton } from '../../controls/copy-button'
import { TextField } from '../../controls/fields'
import { Panel } from '../../controls/panel'
import { useLanguage, useWords } from '../../words/context'
import type { ActivityPanelProps } from '../activity'
import { editor } from '.'
import { AsDiagram } from './as-diagram'
import './editor.css'
import { Fumens, PlayInMode, TakeFromGame } from './exchange'
import { attempt } from './fault'
import { GoalFields } from './goal-fields'
import { Painter } from './painter'
import { PasteBox } from './paste-box'
import { PieceFields, RuleFields } from './rule-fields'
import { linkToPuzzle, snippetOf } from './share'
import { puzzleOf } from './to-puzzle'
import { useDraft } from './use-draft'
import { Verdict } from './verdict'
import { words } from './words'

const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <details>
    <summary>{title}</summary>
    <div className="stack">{children}</div>
  </details>
)

const hasStack = (game: Game) => game.snapshot().rows.some((row) => /[^.]/.test(row))

const PROSE = { autoCapitalize: 'sentences', autoCorrect: 'on', spellCheck: true }

/** Makes a puzzle, or a position for any mode. It opens on `opened`, or else on the draft that it last had. */
export default function EditorPanel({ link, game, opened, onPlay, onClose }: ActivityPanelProps & { opened?: Puzzle }) {
  const say = useWords(words)
  const { words: common } = useLanguage()
  const { draft, edit, undo, canUndo, startOver, markTried } = useDraft(opened, link.props.storageKey !== null)
  const { value: puzzle, fault } = attempt(() => puzzleOf(draft))
  const text = () => encodePuzzle(puzzle!)

  function tryIt() {
    markTried(text())
    onPlay(linkToPuzzle(text()))
  }

  return (
    <Panel title={useWords(editor.title).name} onClose={onClose}>
      <div className="editor">
        <Painter {...{ draft, edit, undo, canUndo, startOver }} />
        <div className="stack">
          <PieceFields draft={draft} edit={edit} />
          <GoalFields draft={draft} edit={edit} />
          <PasteBox draft={draft} edit={edit} />
          {game && hasStack(game) && <TakeFromGame game={game} edit={edit} />}
          <div>
            <Section title={say.wording}>
              <TextField
                {...PROSE}
                label={say.title}
                maxLength={100}
                value={draft.title}
                onChange={(title) => edit({ title }, 'title')}
              />
              <TextField
                {...PROSE}
                label={say.text}
                maxLength={1000}
                value={draft.text}
                onChange={(text) => edit({ text }, 'text')}
              />
            </Section>
            <Section title={say.rules}>
              <RuleFields draft={draft} edit={edit} />
            </Section>
            <Section title={say.withoutGoal}>
              <PlayInMode draft={draft} onPlay={onPlay} />
            </Section>
            <Section title={say.asDiagram}>
              <AsDiagram draft={draft} />
            </Section>
            <Section title={say.asFumen}>
              <Fumens draft={draft} game={game} />
            </Section>
          </div>
        </div>
      </div>
      <div className="panel-foot editor-foot">
        <Verdict puzzle={puzzle} fault={fault} />
        <div className="actions">
          <CopyButton className="button" disabled={!puzzle} label={common.copyLink} text={() => linkToPuzzle(text())} />
          <CopyButton className="button" disabled={!puzzle} label={say.copySnippet} text={() => snippetOf(text())} />
          <button type="button" className="button main" disabled={!puzzle} onClick={tryIt}>
            {say.tryIt}
          </button>
        </div>
      </div>
    </Panel>
  )
}
