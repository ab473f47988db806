// Stands in for `react` in this package's bundles. It is the few parts of React that Blocks uses, over Preact's core:
// `preact/compat` would add legacy life cycles and prop rewriting, which cost bytes and time in every render.
import { Component, h, options, type ComponentType, type FunctionComponent, type Ref } from 'preact'
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks'

export { Component, createContext, Fragment, h as createElement } from 'preact'
export * from 'preact/hooks'

type Props = Record<string, unknown>

// In React, a field's `onChange` fires as it is edited.
options.vnode = ({ type, props }) => {
  const field = props as Props
  if (type === 'input' && field.type !== 'checkbox') field.onInput = field.onChange
}

export const forwardRef =
  (render: (props: Props, ref?: Ref<unknown>) => null): FunctionComponent<Props> =>
  ({ ref, ...props }) =>
    render(props, ref as Ref<unknown>)

export const memo = (component: ComponentType<Props>) =>
  class extends Component<Props> {
    override shouldComponentUpdate = (next: Props) => Object.keys(next).some((name) => next[name] !== this.props[name])
    render = () => h(component, this.props)
  }

export function useSyncExternalStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0)
  const isStale = useRef((): boolean => false)
  const value = read()
  isStale.current = () => !Object.is(value, read())
  useLayoutEffect(() => {
    const check = () => isStale.current() && renderAgain()
    check()
    return subscribe(check)
  }, [subscribe])
  return value
}
