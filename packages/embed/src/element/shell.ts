import type { Face, Shell, Widget } from './face'

/** The class of a tag, which passes everything on to its widget. Made on demand, as a server has no `HTMLElement`. */
export function createClass(face: Face, createWidget: (shell: Shell) => Widget, attributes: readonly string[] = []) {
  return class BlocksElement extends HTMLElement {
    static observedAttributes = [...attributes, 'loading']

    #widget = createWidget({ element: this, root: this.attachShadow({ mode: 'open', delegatesFocus: true }) })

    static {
      const define = (name: string, descriptor: PropertyDescriptor & ThisType<BlocksElement>) =>
        Object.defineProperty(this.prototype, name, { configurable: true, ...descriptor })

      for (const name of face.objects) define(name, { writable: true })

      for (const name of face.getters) {
        define(name, {
          get() {
            return this.#widget.get(name)
          },
        })
      }

      for (const name of face.methods) {
        define(name, {
          writable: true,
          value(argument: unknown) {
            return this.#widget.call(name, argument)
          },
        })
      }
    }

    get loading() {
      return this.getAttribute('loading') ?? undefined
    }

    set loading(value) {
      if (value) this.setAttribute('loading', value)
      else this.removeAttribute('loading')
    }

    get ready() {
      return this.#widget.ready()
    }

    connectedCallback() {
      this.#widget.connect()
    }

    disconnectedCallback() {
      this.#widget.disconnect()
    }

    attributeChangedCallback() {
      this.#widget.invalidate()
    }
  }
}
