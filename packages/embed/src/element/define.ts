import { camelCase, type ElementCode, type Face, type Shell, type Widget } from './face'

/** The text of the attribute that means the same as a property's value. */
const attributeText = (value: unknown) =>
  Array.isArray(value) ? value.join(' ') : typeof value === 'object' ? JSON.stringify(value) : String(value)

/** Made on demand, since a server has no `HTMLElement` to extend. */
function createClass(face: Face, createWidget: (shell: Shell) => Widget) {
  const textAttributes = face.attributes.filter((name) => !face.objects.includes(name))

  return class BlocksElement extends HTMLElement {
    static observedAttributes = [...face.attributes, 'lang', 'loading']

    #objects: Record<string, unknown> = {}
    #widget = createWidget({
      element: this,
      root: this.attachShadow({ mode: 'open', delegatesFocus: true }),
      objects: this.#objects,
    })

    static {
      const define = (name: string, descriptor: PropertyDescriptor & ThisType<BlocksElement>) =>
        Object.defineProperty(this.prototype, name, { configurable: true, ...descriptor })

      for (const name of [...textAttributes, 'loading']) {
        define(camelCase(name), {
          get() {
            const text = this.getAttribute(name)
            if (text === null) return undefined
            const value = face.texts.includes(name) ? text : this.#widget.read(name, text)
            return typeof value === 'number' || typeof value === 'boolean' ? value : text
          },
          set(value: unknown) {
            if (value === undefined || value === null) this.removeAttribute(name)
            else this.setAttribute(name, attributeText(value))
          },
        })
      }

      for (const name of face.objects) {
        const hasAttribute = face.attributes.includes(name)
        define(name, {
          get() {
            const text = hasAttribute ? this.getAttribute(name) : null
            return text === null ? this.#objects[name] : this.#widget.read(name, text)
          },
          set(value: unknown) {
            // Frameworks set a property where there is one, even from an attribute in a template.
            if (hasAttribute && typeof value === 'string') return this.setAttribute(name, value)
            if (hasAttribute) this.removeAttribute(name)
            if (value === undefined) delete this.#objects[name]
            else this.#objects[name] = value
            this.#widget.invalidate()
          },
        })
      }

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

    constructor() {
      super()
      // A property that was set before the element was defined hides the accessor of its name.
      for (const name of [...textAttributes.map(camelCase), ...face.objects, 'loading']) {
        if (!Object.hasOwn(this, name)) continue
        const value: unknown = Reflect.get(this, name)
        Reflect.deleteProperty(this, name)
        Reflect.set(this, name, value)
      }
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

    attributeChangedCallback(name: string) {
      // Of an object and its JSON, the one that was given last counts.
      if (this.hasAttribute(name)) delete this.#objects[name]
      this.#widget.invalidate()
    }
  }
}

/** Defines the element, unless this is a server, or the page has loaded a script for it before. */
export function defineElement({ face, createWidget }: Pick<ElementCode, 'face' | 'createWidget'>) {
  if (typeof customElements === 'undefined' || customElements.get(face.tag)) return
  customElements.define(face.tag, createClass(face, createWidget))
}
