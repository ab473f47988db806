import { useId, useRef, useState, type KeyboardEvent } from 'react'
import { codeOf } from '../../base/http'
import { useStore } from '../../hooks'
import { isComposing, keepInside } from '../../screens/dialog'
import type { Client } from './client'
import { obstacleFor } from './state'
import { failureOf, useBoardWords } from './words'

const MAX_LENGTH = 200

interface ContactProps {
  client: Client
  /** The player has sent it, skipped it or taken it back. */
  onDone(): void
}

/** Asks how the owner can reach the player. Sending it agrees to the owner's words, which stand above the button. */
export function ContactForm({ client, onDone }: ContactProps) {
  const words = useBoardWords()
  const id = useId()
  const asked = useStore(client.store, (state) => state.top?.board.contact)
  const hasContact = useStore(client.store, (state) => !!state.top?.player?.hasContact)
  const [contact, setContact] = useState('')
  const [problem, setProblem] = useState<string>()
  const isBusy = useRef(false)
  if (!asked) return null
  const { label, consent } = asked
  const isEmail = /e-?mail/i.test(label)

  function describe(error: unknown) {
    const code = codeOf(error)
    if (code === 'consent-changed') return words('boardConsentChanged')
    if (code === 'bad-request') return words('boardContactWrong')
    return words(code ? 'boardContactRefused' : failureOf(obstacleFor(error)))
  }

  async function change(given?: { contact: string; consent: string }) {
    if (isBusy.current) return
    isBusy.current = true
    try {
      await client.setContact(given)
      onDone()
    } catch (error) {
      setProblem(describe(error))
      if (codeOf(error)) void client.sync()
    }
    isBusy.current = false
  }

  function send() {
    const text = contact.trim()
    if (!text || [...text].length > MAX_LENGTH) return setProblem(words('boardContactWrong'))
    void change({ contact: text, consent })
  }

  function onKeyDown(event: KeyboardEvent) {
    keepInside(event)
    if (event.key !== 'Enter' || isComposing(event.nativeEvent ?? event)) return
    // Or it would also submit a form around the game.
    event.preventDefault()
    send()
  }

  return (
    <div className="blocks-contact" part="contact" onInput={keepInside} onChange={keepInside}>
      <label className="blocks-caption" htmlFor={id}>
        <bdi>{label}</bdi>
      </label>
      <input
        id={id}
        type="text"
        dir="auto"
        inputMode={isEmail ? 'email' : undefined}
        autoComplete={isEmail ? 'email' : undefined}
        autoCapitalize="off"
        aria-describedby={`${id}-consent`}
        value={contact}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setContact(event.currentTarget.value)
          setProblem(undefined)
        }}
      />
      <small id={`${id}-consent`}>
        <bdi>{consent}</bdi> {words('boardContactPrivate')}
      </small>
      <p role="status">{problem}</p>
      <div className="blocks-actions">
        <button type="button" part="button" onClick={send}>
          {words('boardContactSend')}
        </button>
        <button type="button" part="button" onClick={onDone}>
          {words(hasContact ? 'close' : 'boardContactSkip')}
        </button>
        {hasContact && (
          <button type="button" part="button" onClick={() => change()}>
            {words('boardContactRemove')}
          </button>
        )}
      </div>
    </div>
  )
}
