import type { Mark, RunSummary } from '../base/api'
import { Tag } from '../controls/layout'

export const MARKS: Record<Mark, { label: string; meaning: string }> = {
  bot: { label: 'Like the bot', meaning: 'Nearly every move is the one that our bot would make.' },
  timing: { label: 'Odd timing', meaning: 'The keys were pressed with a timing that no hand has.' },
}

export const marksOf = ({ marks, cleared }: RunSummary) => (cleared ? [] : (marks ?? []))

export const RunTags = ({ run }: { run: RunSummary }) => (
  <>
    {marksOf(run).map((mark) => (
      <Tag key={mark} tone="warning">
        {MARKS[mark].label}
      </Tag>
    ))}
    {run.cleared && <Tag tone="good">Found fine</Tag>}
    {run.removed && <Tag tone="bad">Removed</Tag>}
    {!run.counted && <Tag>Did not count</Tag>}
  </>
)

export const WatchLink = ({ run }: { run: RunSummary }) => (
  <a className="button watch" href={`#/runs/${run.runId}`} aria-label={`Watch ${run.player.name}`}>
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d="M4 2l10 6-10 6z" />
    </svg>
  </a>
)
