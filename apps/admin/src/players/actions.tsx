import { useState } from 'react'
import type { NameState, PlayerSummary } from '../base/api'
import { ask } from '../base/server'
import { Field } from '../controls/field'
import { ActionButton, useAction, type Action } from '../controls/notices'
import { Question } from '../controls/question'

/** The name goes with it, so that a decision never falls on a name that the owner has not seen. */
function decision(
  { id, name, ...before }: PlayerSummary,
  nameState: NameState,
  done: string,
  shownAs?: string,
): Action {
  const put = (body: { nameState: NameState; shownAs?: string }) =>
    ask('PUT /players/:id/name', { id, body: { ...body, name } })
  const earlierName = before.nameState === 'renamed' ? before.shownAs : undefined
  return {
    done,
    run: () => put({ nameState, shownAs }),
    undo: () => put({ nameState: before.nameState, shownAs: earlierName }),
  }
}

function Rename({ player }: { player: PlayerSummary }) {
  const [typed, setTyped] = useState<string>()
  const { mutate } = useAction()
  return (
    <>
      <button onClick={() => setTyped('')}>Change</button>
      {typed !== undefined && (
        <Question
          title="Change the name"
          yes="Change"
          onYes={() => mutate(decision(player, 'renamed', 'The name is changed.', typed))}
          onClose={() => setTyped(undefined)}
        >
          <Field label="The name that others see" hint="Up to 24 characters.">
            {(attributes) => (
              <input
                {...attributes}
                required
                pattern=".*\S.*"
                maxLength={24}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            )}
          </Field>
        </Question>
      )}
    </>
  )
}

export function NameActions({ player }: { player: PlayerSummary }) {
  const { nameState } = player
  const isInSight = nameState === 'shown' || nameState === 'allowed'
  const isDecided = nameState !== 'shown' && nameState !== 'held'
  return (
    <>
      {!isInSight && (
        <ActionButton {...decision(player, 'allowed', 'The name is shown to everyone.')}>Allow</ActionButton>
      )}
      {nameState !== 'hidden' && (
        <ActionButton {...decision(player, 'hidden', 'The name is hidden.')}>Hide</ActionButton>
      )}
      <Rename player={player} />
      {isDecided && (
        <ActionButton {...decision(player, 'shown', 'Your decision is taken back.')}>Take back</ActionButton>
      )}
    </>
  )
}

export function BanButton({ player: { id, banned } }: { player: PlayerSummary }) {
  const ban = () => ask('PUT /bans/:id', { id })
  const lift = () => ask('DELETE /bans/:id', { id })
  return banned ? (
    <ActionButton run={lift} undo={ban} done="The player is back in the tables.">
      Lift the ban
    </ActionButton>
  ) : (
    <ActionButton kind="grave" run={ban} undo={lift} done="The player is banned, and out of every table.">
      Ban
    </ActionButton>
  )
}
