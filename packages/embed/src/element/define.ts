import { attributeText, camelCase, propertyValue } from './attributes'
import type { ElementKind } from './kind'
import { createWidget } from './widget'

/** Made on demand, since a server has no `HTMLElement` to extend. */
function createClass<Props extends object, Handle>(kind: ElementKind<Props, Handle>) {
  const textAttributes = kind.attributes.filter((name) => !kind.objects.includes(name))

  return class BlocksElement extends HTMLElement {
    static observedAttributes = [...kind.attributes, 'lang']

    #widget = createWidget(this, kind)

    static {
      const define = (name: string, descriptor: PropertyDescriptor & ThisType<BlocksElement>) =>
        Object.defineProperty(this.prototype, name, { configurable: true, ...descriptor })

      for (const name of textAttributes) {
        define(camelCase(name), {
          get() {
            return propertyValue(name, this.getAttribute(name), this.#widget.props())
          },
          set(value: unknown) {
            if (value === undefined || value === null) this.removeAttribute(name)
            else this.setAttribute(name, attributeText(value))
          },
        })
      }

      for (const name of kind.objects) {
        const hasAttribute = kind.attributes.includes(name)
        define(name, {
          get() {
            const isJson = hasAttribute && this.hasAttribute(name)
            return isJson ? Reflect.get(this.#widget.props(), name) : this.#widget.getObject(name)
          },
          set(value: unknown) {
            // Frameworks set a property where there is one, even from an attribute in a template.
            if (hasAttribute && typeof value === 'string') return this.setAttribute(name, value)
            if (hasAttribute) this.removeAttribute(name)
            this.#widget.setObject(name, value)
          },
        })
      }

      for (const [name, read] of Object.entries(kind.getters)) {
        define(name, {
          get() {
            const handle = this.#widget.handle()
            return handle ? read(handle) : null
          },
        })
      }

      for (const [name, call] of Object.entries(kind.methods)) {
        define(name, {
          writable: true,
          value(argument: never) {
            const handle = this.#widget.handle()
            return handle ? call(handle, argument) : false
          },
        })
      }
    }

    constructor() {
      super()
      // A property that was set before the element was defined hides the accessor of its name.
      for (const name of [...textAttributes.map(camelCase), ...kind.objects]) {
        if (!Object.hasOwn(this, name)) continue
        const value: unknown = Reflect.get(this, name)
        Reflect.deleteProperty(this, name)
        Reflect.set(this, name, value)
      }
    }

    override focus(options?: FocusOptions) {
      const handle = this.#widget.handle()
      super.focus(options)
      if (handle) kind.focus(handle)
    }

    connectedCallback() {
      this.#widget.connect()
    }

    disconnectedCallback() {
      this.#widget.disconnect()
    }

    attributeChangedCallback(name: string) {
      // Of an object and its JSON, the one that was given last counts.
      if (kind.objects.includes(name) && this.hasAttribute(name)) this.#widget.setObject(name, undefined)
      this.#widget.invalidate()
    }
  }
}

/** Defines the element, unless this is a server, or the page has loaded its script before. */
export function defineElement<Props extends object, Handle>(kind: ElementKind<Props, Handle>) {
  if (typeof customElements === 'undefined' || customElements.get(kind.tag)) return
  customElements.define(kind.tag, createClass(kind))
}
