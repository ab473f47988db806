import { useEffect, useRef, useState } from 'react'
import { COMMANDS, type Command } from '../config/commands'
import { isModifier, keyName } from '../input/key-names'
import { useGameState, type Runtime } from '../hooks'
import { commandName, keyCap } from '../parts/key-names'
import { listen } from '../base/listen'
import { useDialogWords } from '../words/dialogs'

/** Keys that belong to the browser, or that it cannot name. */
const UNBINDABLE = /^(Tab|AltGraph|Meta|CapsLock|Dead|Unidentified)$/

/** The keys of every command, each of which can be removed, and a button that waits for another. */
export function KeySettings({ runtime }: { runtime: Runtime }) {
  const words = useDialogWords()
  const keys = useGameState(runtime, (state) => state.settings.keys)
  const list = useRef<HTMLDivElement>(null)
  const [waiting, setWaiting] = useState<Command | null>(null)
  const [note, setNote] = useState<[Command, string] | null>(null)

  function tell(command: Command, text: string) {
    setNote([command, text])
    runtime.session.say(text)
  }

  function stopWaiting() {
    setWaiting(null)
    setNote(null)
  }

  useEffect(() => {
    if (!waiting) return
    const command = waiting
    function bind(event: KeyboardEvent) {
      const key = keyName(event)
      const isChord = event.ctrlKey || event.metaKey || event.altKey
      if (UNBINDABLE.test(key) || event.repeat || (isChord && event.type === 'keydown')) return
      // A modifier counts when it goes up, as it may be the first half of a chord such as Shift+Tab.
      if (isModifier(event) !== (event.type === 'keyup')) return
      event.preventDefault()
      if (key === 'Escape') return stopWaiting()
      const other = COMMANDS.find((candidate) => candidate !== command && keys[candidate].includes(key))
      const without = (from: Command) => keys[from].filter((bound) => bound !== key)
      const changed = { ...(other && { [other]: without(other) }), [command]: [...without(command), key] }
      const values = { key: keyCap(key, words), command: commandName(command, words) }
      runtime.changeSettings({ keys: { ...keys, ...changed } })
      setWaiting(null)
      tell(
        command,
        other ? words('keyMoved', { ...values, other: commandName(other, words) }) : words('keyBound', values),
      )
    }
    return listen(list.current!, { focusout: stopWaiting, keydown: bind, keyup: bind })
  })

  return (
    <div ref={list}>
      {COMMANDS.map((command) => {
        const name = commandName(command, words)
        return (
          <div key={command} className="blocks-binding" role="group" aria-label={name}>
            <span>{name}</span>
            <div>
              {keys[command].map((key) => (
                <button
                  key={key}
                  type="button"
                  aria-label={words('removeKey', { key: keyCap(key, words), command: name })}
                  onClick={({ currentTarget }) => {
                    // This button is about to go, so its neighbour takes the focus.
                    ;(currentTarget.nextSibling as HTMLElement).focus()
                    runtime.changeSettings({
                      keys: { ...keys, [command]: keys[command].filter((kept) => kept !== key) },
                    })
                  }}
                >
                  <kbd data-removes>{keyCap(key, words)}</kbd>
                </button>
              ))}
              <button
                type="button"
                aria-label={words('addKey', { command: name })}
                aria-pressed={waiting === command}
                onClick={({ currentTarget }) => {
                  currentTarget.focus()
                  setWaiting(command)
                  tell(command, `${words('pressKey', { command: name })} ${words('escapeCancels')}`)
                }}
              >
                <kbd>+</kbd>
              </button>
            </div>
            {note?.[0] === command && <small>{note[1]}</small>}
          </div>
        )
      })}
    </div>
  )
}
