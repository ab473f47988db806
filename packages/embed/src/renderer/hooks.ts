/* eslint-disable react-hooks/exhaustive-deps -- these are the hooks themselves */
import { setRef, type Props } from './dom'
import { invalidate, rendering, type Component, type Effect, type Hook, type Instance } from './tree'

type Deps = Hook['deps']

/** The next hook of the component that is rendering, if it is new or its dependencies have changed. */
function nextHook(deps: Deps): [hook: Hook, isDue: boolean] {
  const hook = (rendering.instance!.hooks[rendering.hooks++] ??= {})
  const isDue = !deps || !hook.deps || deps.some((dep, index) => !Object.is(dep, hook.deps![index]))
  hook.deps = deps
  return [hook, isDue]
}

export function useMemo<T>(make: () => T, deps: Deps): T {
  const [hook, isDue] = nextHook(deps)
  if (isDue) hook.value = make()
  return hook.value as T
}

export function useRef<T>(current: T) {
  return useMemo(() => ({ current }), [])
}

const resolve = <T>(given: T | ((before: T) => T), before?: T) =>
  typeof given === 'function' ? (given as (before?: T) => T)(before) : given

export function useState<T>(first: T | (() => T)) {
  const instance = rendering.instance!
  const state = useMemo(() => {
    function set(given: T | ((before: T) => T)) {
      if (!Object.is(box.value, (box.value = resolve(given, box.value)))) invalidate(instance)
    }
    const box = { value: resolve<T>(first), set }
    return box
  }, [])
  return [state.value, state.set] as const
}

const effectHook = (isLayout: boolean) => (run: Effect['run'], deps?: Deps) => {
  const [hook, isDue] = nextHook(deps)
  if (isDue) rendering.instance!.root.effects.push({ hook, run, isLayout })
}

export const useLayoutEffect = effectHook(true)
export const useEffect = effectHook(false)

export function useImperativeHandle(ref: unknown, make: () => unknown) {
  useLayoutEffect(() => setRef(ref, make()), [ref])
}

export function useSyncExternalStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T {
  const instance = rendering.instance!
  const value = read()
  const check = useRef(() => {})
  check.current = () => Object.is(value, read()) || invalidate(instance)
  useLayoutEffect(() => {
    check.current()
    return subscribe(() => check.current())
  }, [subscribe])
  return value
}

export const forwardRef =
  (render: (props: Props, ref: unknown) => unknown): Component =>
  ({ ref, ...props }) =>
    render(props, ref)

export const createContext = (fallback: unknown) => ({
  fallback,
  Provider: Object.assign((props: Props) => props.children, { isProvider: true }),
})

export function useContext({ Provider, fallback }: ReturnType<typeof createContext>) {
  let above: Instance | null = rendering.instance
  while (above && above.type !== Provider) above = above.parent
  return above ? above.props!.value : fallback
}
