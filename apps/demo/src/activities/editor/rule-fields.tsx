import { pieceChoices } from '../../controls/choices'
import { CheckField, SelectField, TextField } from '../../controls/fields'
import { useLanguage, useWords } from '../../words/context'
import { HEIGHTS, KINDS, piecesOf, WIDTHS, type Draft } from './draft'
import { attempt } from './fault'
import { heldOf, queueOf } from './to-puzzle'
import type { DraftProps } from './use-draft'
import { words } from './words'

const NO_HOLD = 'off'

const numbers = ({ min, max }: { min: number; max: number }) =>
  Array.from({ length: max - min + 1 }, (_, index) => [String(min + index), String(min + index)] as const)

/** The queue and the hold. */
export function PieceFields({ draft, edit }: DraftProps) {
  const say = useWords(words)
  const { labels } = useLanguage()
  const kinds = [...KINDS[piecesOf(draft)]]
  return (
    <div className="pieces">
      <TextField
        label={say.queue}
        placeholder={kinds.slice(0, 3).join('')}
        value={draft.queue}
        aria-invalid={!!attempt(() => queueOf(draft)).fault}
        onChange={(queue) => edit({ queue }, 'queue')}
      />
      <SelectField
        label={labels.hold}
        value={draft.options.hold === false ? NO_HOLD : heldOf(draft)}
        choices={[['', say.empty], ...kinds.map((kind) => [kind, kind] as const), [NO_HOLD, say.noHold]]}
        onChange={(held) =>
          edit({ held: held === NO_HOLD ? '' : held, options: { ...draft.options, hold: held !== NO_HOLD } })
        }
      />
    </div>
  )
}

/** The well, and the rules that change what can be solved. */
export function RuleFields({ draft, edit }: DraftProps) {
  const say = useWords(words)
  const { words: common, labels } = useLanguage()
  const { options } = draft
  const set = (changes: Draft['options']) => edit({ options: { ...options, ...changes } })
  return (
    <div className="fields">
      <SelectField
        label={common.width}
        value={String(draft.width)}
        choices={numbers(WIDTHS)}
        onChange={(width) => edit({ width: Number(width) })}
      />
      <SelectField
        label={common.height}
        value={String(draft.height)}
        choices={numbers(HEIGHTS)}
        onChange={(height) => edit({ height: Number(height) })}
      />
      <SelectField
        label={labels.pieces}
        value={piecesOf(draft)}
        choices={pieceChoices(common)}
        onChange={(pieces) => set({ pieces })}
      />
      <SelectField
        label={common.lineGravity}
        value={options.lineGravity ?? 'naive'}
        choices={(['naive', 'sticky', 'cascade'] as const).map((name) => [name, common[name]])}
        // A fall that takes no time cannot be followed.
        onChange={(lineGravity) => set({ lineGravity, lineGravityDelayMs: lineGravity === 'naive' ? 0 : 120 })}
      />
      <CheckField label={say.halfTurns} value={!!options.halfTurns} onChange={(halfTurns) => set({ halfTurns })} />
      {piecesOf(draft) === 'tetrominoes' && (
        <>
          <CheckField
            label="SRS+"
            value={options.kicks === 'srs+'}
            onChange={(on) => set({ kicks: on ? 'srs+' : 'srs' })}
          />
          <CheckField label={say.allSpins} value={!!options.allSpins} onChange={(allSpins) => set({ allSpins })} />
        </>
      )}
    </div>
  )
}
