import type { PastedCodes } from '../base/api'
import { counted } from '../base/format'
import { useAnswer } from '../base/queries'
import { useSettled } from '../controls/use-settled'
import type { RewardDraft } from './draft'
import { Entry, type Bound } from './entry'
import { pasteProblemOf } from './problems'

function Reading({ codes, repeats, header }: PastedCodes) {
  return (
    <>
      <b>{counted(codes.length, 'code')}</b>, starting with <bdi>{codes[0]}</bdi>.
      {header && (
        <>
          {' '}
          The heading <bdi>“{header}”</bdi> is left out.
        </>
      )}
      {repeats > 0 && ` ${counted(repeats, 'repeat')} left out.`}
    </>
  )
}

/** Says how the server reads the codes, as soon as they are pasted. */
function Codes({ hasSome, problem, ...bound }: Bound & { hasSome: boolean }) {
  const text = useSettled(bound.value)
  const { data, error } = useAnswer('POST /codes', { body: { text } }, { enabled: Boolean(text.trim()), gcTime: 0 })
  const help = `Paste a spreadsheet’s column, or a list. Each code goes to one player. ${hasSome ? '' : 'With none, the reward is for all who reach it.'}`
  return (
    <Entry
      {...bound}
      label={hasSome ? 'More codes' : 'Codes, if it has any'}
      className="code"
      rows={4}
      spellCheck={false}
      autoCapitalize="off"
      hint={data?.codes.length ? <Reading {...data} /> : help}
      problem={problem ?? (error ? pasteProblemOf(error) : undefined)}
    />
  )
}

interface Props {
  number: number
  reward: RewardDraft
  isRace: boolean
  problemOf(field: string): string | undefined
  /** Without a reward it is removed. */
  onChange(reward?: RewardDraft): void
}

export function Reward({ number, reward, isRace, problemOf, onChange }: Props) {
  const { kept, pasted } = reward
  const bind = (field: 'goal' | 'text' | 'pasted'): Bound => ({
    value: reward[field],
    problem: problemOf(field),
    set: (value) => onChange({ ...reward, [field]: value }),
  })
  return (
    <fieldset>
      <legend>Reward {number}</legend>
      {isRace ? (
        <Entry {...bind('goal')} label="Time to beat" placeholder="1:30" required />
      ) : (
        <Entry {...bind('goal')} label="Score to reach" placeholder="5000" inputMode="numeric" required />
      )}
      <Entry {...bind('text')} label="What the player gets" placeholder="A free cup" maxLength={300} required />
      {kept && (
        <p className="spread">
          It has {counted(kept.length, 'code')}.
          <button
            type="button"
            disabled={Boolean(pasted)}
            onClick={() => onChange({ ...reward, kept: undefined, pasted: kept.join('\n') })}
          >
            Edit the list
          </button>
        </p>
      )}
      <Codes {...bind('pasted')} hasSome={Boolean(kept)} />
      <button type="button" className="grave" onClick={() => onChange()}>
        Remove reward {number}
      </button>
    </fieldset>
  )
}
