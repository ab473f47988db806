import type { GameEvent, Snapshot } from '@blocks/core'
import { BlocksGame, parseSetup, setupNames, useControls, type BlocksGameProps, type Controls } from '@blocks/react'
import { createElement } from 'react'
import { createRoot } from './renderer'
import type { BlocksGameElement } from './types'
import css from './element.css?inline'

const PROPERTIES = ['rules', 'labels', 'defaultSettings'] as const

type Properties = Pick<BlocksGameElement, (typeof PROPERTIES)[number]>

/** The updates of removed elements. They go first, so that one that takes their place finds their saved game free. */
const leaving: (() => void)[] = []

function ControlsLink({ onControls }: { onControls(controls: Controls): void }) {
  onControls(useControls())
  return null
}

/** Made on demand, since a server has no `HTMLElement` to extend. */
export const createElementClass = () =>
  class extends HTMLElement {
    static observedAttributes = setupNames

    #root = this.attachShadow({ mode: 'open', delegatesFocus: true })
    #properties: Partial<Properties> = {}
    #controls: Controls | undefined
    #reported: string[] = []
    #isStale = false
    /** Since the host last changed anything. */
    #faults = 0
    #render = createRoot(this.#root, (error) => {
      console.error('<blocks-game>', error)
      // One more try, with which the saved game comes back.
      if (!this.#faults++) this.#draw()
    })

    static {
      for (const name of PROPERTIES) {
        Object.defineProperty(this.prototype, name, {
          get() {
            return this.#properties[name]
          },
          set(value: unknown) {
            this.#properties[name] = value
            this.#invalidate()
          },
        })
      }
    }

    constructor() {
      super()
      // A property that was set before the element was defined hides the accessor of its name.
      const early = this as Partial<Properties>
      for (const name of PROPERTIES) {
        Object.assign(this.#properties, { [name]: early[name] })
        delete early[name]
      }
    }

    get game() {
      this.#update()
      return this.#controls?.getGame() ?? null
    }

    restart(options?: { seed?: string | number }) {
      this.#update()
      this.#controls?.restart(options)
    }

    connectedCallback() {
      // A constructed sheet passes a policy that forbids inline styles. It belongs to one document.
      if (!this.#root.adoptedStyleSheets.length) {
        const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet()
        sheet.replaceSync(css)
        this.#root.adoptedStyleSheets = [sheet]
      }
      this.#invalidate()
    }

    disconnectedCallback() {
      leaving.push(() => this.#update())
      this.#invalidate()
    }

    attributeChangedCallback() {
      this.#invalidate()
    }

    /** Waits for the host's script to finish, so that several changes, or a move, are one update. */
    #invalidate() {
      this.#isStale = true
      queueMicrotask(() => this.#update())
    }

    #dispatch(event: GameEvent, snapshot: Snapshot, more?: object) {
      const detail = { ...event, snapshot, ...more }
      this.dispatchEvent(
        new CustomEvent(`blocks:${event.type.toLowerCase()}`, { detail, bubbles: true, composed: true }),
      )
    }

    #update() {
      for (const update of leaving.splice(0)) update()
      if (!this.#isStale || !(this.isConnected || this.#controls)) return
      this.#isStale = false
      this.#faults = 0
      this.#draw()
    }

    #draw() {
      const attributes = [...this.attributes].map(({ name, value }) => [name, value] as const)
      const { props, problems } = parseSetup(attributes, this.#properties)
      for (const problem of problems) if (!this.#reported.includes(problem)) console.error(`<blocks-game> ${problem}`)
      this.#reported = problems

      const game: BlocksGameProps = {
        ...props,
        suspended: !this.isConnected,
        onEvent: (event, snapshot) => event.type !== 'gameOver' && this.#dispatch(event, snapshot),
        onGameOver: (snapshot, details) =>
          this.#dispatch(
            { type: 'gameOver', timeMs: snapshot.timeMs, reason: snapshot.over!.reason },
            snapshot,
            details,
          ),
      }
      const link = createElement(ControlsLink, { onControls: (controls) => (this.#controls = controls) })
      this.#render(createElement(BlocksGame, game, link))
    }
  }
