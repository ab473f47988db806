import type { Cell } from '@blocks/core'
import { suggest } from '@blocks/core/bot'
import { useEffect, useState } from 'react'
import { useCommand, usePageEffect, usePresence, useRuntime } from '../hooks'
import { createUndo } from '../session/undo'
import { useScreenWords } from '../words/words'
import { Marks } from './layer'

/** Goes inside `Well`. In a mode with no gravity it gives the player undo, and a hint that shows the bot's choice. */
export function Study() {
  const runtime = useRuntime('Study')
  const { store } = runtime
  const words = useScreenWords()
  const [cells, setCells] = useState<readonly Cell[] | null>(null)
  const [undo] = useState(() => createUndo(runtime))

  usePresence(runtime, 'hasStudy')
  usePageEffect(undo.follow, [undo])
  useEffect(
    () =>
      store.subscribe(({ game, snapshot }, before) => {
        if (game !== before.game || snapshot.pieces !== before.snapshot.pieces || snapshot.over) setCells(null)
      }),
    [store],
  )

  useCommand(runtime, 'hint', () => {
    const choice = suggest(store.getState().game)
    if (!choice) return
    setCells(choice.cells)
    runtime.say(
      words('sayHint', {
        steps: choice.actions.map((action) => words(action === 'rotate180' ? 'rotateCw' : action)).join(', '),
      }),
    )
  })

  useCommand(runtime, 'undo', () => {
    if (!undo.goBack()) return
    runtime.say(`${words('sayUndone')} ${store.getState().snapshot.active!.kind}.`)
  })

  return cells && <Marks name="hint" cells={cells} />
}
