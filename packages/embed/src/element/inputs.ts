// What a host gives an element: attributes, and the properties that stand for them or hold objects.
import { camelCase, readAttributes, readJson } from './attributes'
import type { Reading, Reads } from './kind'

/** The text of the attribute that means the same as a property's value. */
const attributeText = (value: unknown) =>
  Array.isArray(value) ? value.join(' ') : typeof value === 'object' ? JSON.stringify(value) : String(value)

function createInputs<Props extends object>(element: HTMLElement, kind: Reads<Props>) {
  const objects: Record<string, unknown> = {}
  const observer = new MutationObserver(note)
  let reading: Reading<Props> | undefined

  // `blocks.js` is too small to know the names of the attributes, so its class cannot ask to be told of them.
  observer.observe(element, {
    attributeFilter: [...kind.attributes, 'lang'],
    ...(kind.readContent && { subtree: true, childList: true, characterData: true }),
  })

  function note(changes: MutationRecord[]) {
    // Of an object and its JSON, the one that was given last counts.
    for (const { attributeName } of changes) delete objects[attributeName ?? '']
    if (changes.length) inputs.forget()
  }

  function read(): Reading<Props> {
    const attributes = new Map([...element.attributes].map(({ name, value }) => [name, value]))
    const jsonNames = kind.objects.filter((name) => kind.attributes.includes(name) && !kind.readsText?.includes(name))
    const json = readAttributes(attributes, Object.fromEntries(jsonNames.map((name) => [name, readJson])))
    const { props, problems } = kind.read(attributes, { ...json.props, ...objects }, kind.readContent?.(element) ?? '')
    return { props, problems: [...json.problems, ...problems] }
  }

  const inputs = {
    objects,
    onChange: () => {},

    /** Has everything read afresh. */
    forget() {
      reading = undefined
      inputs.onChange()
    },

    /** The observer tells only once the host's script has finished, and that script may already ask for the game. */
    catchUp: () => note(observer.takeRecords()),

    read() {
      inputs.catchUp()
      return (reading ??= read())
    },

    setObject(name: string, value: unknown) {
      element.removeAttribute(name)
      inputs.catchUp()
      if (value === undefined) delete objects[name]
      else objects[name] = value
      inputs.forget()
    },
  }
  return inputs
}

/** Keeps the inputs of each element of one kind. */
export function inputsFor<Props extends object>(kind: Reads<Props>) {
  const all = new WeakMap<HTMLElement, ReturnType<typeof createInputs<Props>>>()
  const properties: Record<string, PropertyDescriptor & ThisType<HTMLElement>> = {}

  function inputsOf(element: HTMLElement) {
    if (all.has(element)) return all.get(element)!
    const inputs = createInputs(element, kind)
    all.set(element, inputs)
    // A property that was set before the code had come hides the accessor of its name.
    for (const name of [...Object.keys(properties), 'loading'].filter((name) => Object.hasOwn(element, name))) {
      const value: unknown = Reflect.get(element, name)
      Reflect.deleteProperty(element, name)
      Reflect.set(element, name, value)
    }
    return inputs
  }

  function valueOf(element: HTMLElement, name: string): unknown {
    const { props } = inputsOf(element).read()
    const { options, handling } = props as { options?: object; handling?: object }
    return Reflect.get({ ...props, ...options, ...handling }, camelCase(name))
  }

  for (const name of kind.attributes) {
    properties[camelCase(name)] = {
      configurable: true,
      /** The number or the boolean that was read from the attribute, or else its text. */
      get() {
        if (!this.hasAttribute(name)) return undefined
        const value = valueOf(this, name)
        return typeof value === 'number' || typeof value === 'boolean' ? value : this.getAttribute(name)
      },
      set(value: unknown) {
        if (value === undefined || value === null) this.removeAttribute(name)
        else this.setAttribute(name, attributeText(value))
      },
    }
  }

  for (const name of kind.objects) {
    const hasAttribute = kind.attributes.includes(name)
    properties[name] = {
      configurable: true,
      get() {
        inputsOf(this).catchUp()
        return hasAttribute && this.hasAttribute(name) ? valueOf(this, name) : inputsOf(this).objects[name]
      },
      set(value: unknown) {
        // Frameworks set a property where there is one, even from an attribute in a template.
        if (hasAttribute && typeof value === 'string') this.setAttribute(name, value)
        else inputsOf(this).setObject(name, value)
      },
    }
  }

  return { inputsOf, addProperties: (prototype: HTMLElement) => void Object.defineProperties(prototype, properties) }
}

export type Inputs<Props extends object> = ReturnType<typeof createInputs<Props>>
