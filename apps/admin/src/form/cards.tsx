import type { BoardDetail, Mode } from '../base/api'
import { clockText } from '../base/format'
import { AIMS, modeName } from '../boards/modes'
import { Check } from '../controls/field'
import { Card } from '../controls/layout'
import type { Draft, gameOf, Problems } from './draft'
import { Entry, type Bound } from './entry'
import { Reward } from './reward'

const PERIODS = {
  all: 'One for the whole contest',
  day: 'A new one each day',
  week: 'A new one each Monday',
  month: 'A new one each month',
}
const SEEDS = { each: 'Different in every game', shared: 'The same for everyone' }
const MAX_REWARDS = 20

export interface Editing {
  draft: Draft
  game: ReturnType<typeof gameOf>
  problems: Problems
  change(changes: Partial<Draft>): void
  bind(field: Exclude<keyof Draft, 'rewards' | 'asksContact'>): Bound
}

export function GameCard({
  draft,
  game,
  bind,
  modes,
  board,
  id,
}: Editing & { modes: Mode[]; board?: BoardDetail; id: string }) {
  const choices = Object.fromEntries(modes.map(({ mode }) => [mode, modeName(mode)]))
  if (board && !board.mode) choices[''] = modeName(null)
  const usual = game.usualTimeLimitMs ? clockText(game.usualTimeLimitMs) : 'None'
  return (
    <Card title="The game">
      <Entry
        {...bind('title')}
        label="Title"
        hint="Players see it."
        placeholder="Brew Week"
        maxLength={80}
        required={!board}
      />
      {!board && (
        <Entry
          {...bind('id')}
          label="Short name"
          hint="It goes in the snippet, and cannot be changed later."
          placeholder={id}
          autoCapitalize="off"
        />
      )}
      <Entry {...bind('mode')} label="Game" hint={AIMS[draft.mode]} choices={choices} />
      {game.takesTimeLimit && (
        <Entry
          {...bind('timeLimit')}
          label="Time limit"
          hint="Seconds, as 90, or minutes and seconds, as 1:30."
          placeholder={usual}
        />
      )}
    </Card>
  )
}

export function DatesCard({ draft, bind }: Editing) {
  const zones = [...new Set(['UTC', draft.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort()
  const usualSeeds = draft.period === 'all' ? 'each' : 'shared'
  return (
    <Card title="Dates and table">
      <div className="pair">
        <Entry {...bind('starts')} label="First day" hint="Blank opens it now." type="date" />
        <Entry {...bind('ends')} label="Last day" hint="Blank has no end." type="date" />
      </div>
      <Entry
        {...bind('timeZone')}
        label="Time zone"
        hint="It opens and closes at midnight there."
        choices={Object.fromEntries(zones.map((zone) => [zone, zone.replaceAll('_', ' ')]))}
      />
      <Entry {...bind('period')} label="Table" choices={PERIODS} />
      <Entry {...bind('seeds')} value={draft.seeds || usualSeeds} label="Pieces" choices={SEEDS} />
      <Entry
        {...bind('attempts')}
        label="Attempts"
        hint="For each player, in each table."
        placeholder="No limit"
        inputMode="numeric"
      />
    </Card>
  )
}

export function RewardsCard({ draft: { rewards }, game, problems, change }: Editing) {
  return (
    <Card title="Rewards">
      <p className="hint">
        A player gets the best one that their result reaches. No one sees a reward before they earn it.
      </p>
      {rewards.map((reward, index) => (
        <Reward
          key={index}
          number={index + 1}
          reward={reward}
          isRace={game.isRace}
          problemOf={(field) => problems[`rewards.${index}.${field}`]}
          onChange={(changed) =>
            change({ rewards: rewards.flatMap((each) => (each === reward ? (changed ?? []) : each)) })
          }
        />
      ))}
      {rewards.length < MAX_REWARDS && (
        <button type="button" onClick={() => change({ rewards: [...rewards, { goal: '', text: '', pasted: '' }] })}>
          Add a reward
        </button>
      )}
    </Card>
  )
}

export function ContactCard({ draft, change, bind }: Editing) {
  return (
    <Card title="Reaching the winners">
      <Check
        label="Ask players for a contact"
        checked={draft.asksContact}
        onChange={(asksContact) => change({ asksContact })}
      />
      <p className="hint">They are asked after a game, and may skip it. Only you see it.</p>
      {draft.asksContact && (
        <>
          <Entry {...bind('label')} label="What to ask for" maxLength={60} required />
          <Entry
            {...bind('consent')}
            label="What they agree to"
            hint="These words are kept with each contact."
            rows={3}
            maxLength={1000}
            required
          />
        </>
      )}
    </Card>
  )
}
