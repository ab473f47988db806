import { createElement } from 'react'
import type { RunSummary } from '../base/api'
import { momentText } from '../base/format'
import { useAnswer } from '../base/queries'
import { ask } from '../base/server'
import { Card, Heading, Loaded } from '../controls/layout'
import { ActionButton } from '../controls/notices'
import { BanButton } from '../players/actions'
import { PlayerLink, PlayerTags } from '../players/name'
import { figuresOf } from './list'
import { MARKS, marksOf, RunTags } from './marks'

function RunActions({ run }: { run: RunSummary }) {
  const id = run.runId
  const remove = () => ask('DELETE /runs/:id', { id })
  const restore = () => ask('POST /runs/:id/restore', { id })
  const clear = () => ask('PUT /runs/:id/cleared', { id })
  const mark = () => ask('DELETE /runs/:id/cleared', { id })
  return (
    <div className="actions">
      {marksOf(run).length > 0 && (
        <ActionButton run={clear} undo={mark} done="The run is no longer marked.">
          It is fine
        </ActionButton>
      )}
      {run.cleared && (
        <ActionButton run={mark} undo={clear} done="The run is marked again.">
          Mark again
        </ActionButton>
      )}
      {run.removed ? (
        <ActionButton run={restore} undo={remove} done="The run is back.">
          Put back
        </ActionButton>
      ) : (
        <ActionButton kind="grave" run={remove} undo={restore} done="Removed. Their next best takes its place.">
          Remove run
        </ActionButton>
      )}
      <BanButton player={run.player} />
    </div>
  )
}

function Run({ run }: { run: RunSummary & { replay: string } }) {
  return (
    <>
      <Heading title={run.player.name} canGoBack />
      <div className="columns">
        {createElement('blocks-replay', { replay: run.replay, autoplay: true })}
        <Card title="This run">
          <div>
            <PlayerLink player={run.player} /> <PlayerTags player={run.player} /> <RunTags run={run} />
            <p>{figuresOf(run)}</p>
            <p className="hint">
              <a href={`#/boards/${run.board}?period=${run.period}`}>{run.board}</a> · {momentText(run.finishedAt)}
            </p>
          </div>
          {marksOf(run).map((mark) => (
            <p key={mark}>{MARKS[mark].meaning}</p>
          ))}
          <RunActions run={run} />
        </Card>
      </div>
    </>
  )
}

export const RunScreen = ({ id }: { id: string }) => (
  <Loaded query={useAnswer('GET /runs/:id', { id })}>{(run) => <Run run={run} />}</Loaded>
)
