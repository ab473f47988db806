import { createContext, useContext, useMemo, type ReactNode } from 'react'
import { together } from '../base/signal'
import { usePageEffect, useRuntime, useSessionState } from '../hooks'
import type { DialogViewProps, Feature, Plugin, SlotName } from '../runtime/feature'

/** The open features of the nearest provider, and those that parts around have brought. */
export const FeaturesContext = /* @__PURE__ */ createContext<readonly Feature[]>([])

export const useFeatures = () => useContext(FeaturesContext)

/** The open feature of that name, for a part of its own that stands outside its slots. */
export const usePlugin = <Own extends Plugin>(name: string) =>
  useFeatures().find((feature) => feature.name === name) as Own | undefined

/** Those of the features that the game does not have already. */
export function useMissing(features: readonly Feature[]) {
  const present = useFeatures()
  return useMemo(
    () => features.filter(({ name }) => !present.some((other) => other.name === name)),
    [features, present],
  )
}

/** Lets a part bring features to what is inside it. They can only draw, and give way to the provider's of the same name. */
export function Bring({ features, children }: { features: readonly Feature[]; children: ReactNode }) {
  const present = useFeatures()
  const missing = useMissing(features)
  const all = useMemo(() => [...missing, ...present], [missing, present])
  return <FeaturesContext.Provider value={all}>{children}</FeaturesContext.Provider>
}

export const useIsFilled = (slot: SlotName) => useFeatures().some(({ slots }) => slots?.[slot])

/** Draws what the features put in a slot, for the nearest seat. */
export function Slot({ name: slot, features }: { name: SlotName; features?: readonly Feature[] }) {
  const runtime = useRuntime('A slot')
  const present = useFeatures()
  return (features ?? present).map(({ name, identity, slots }) => {
    const View = slots?.[slot]
    return View && <View key={name + identity} runtime={runtime} />
  })
}

/** Offers each of the features' dialogs under its name, and draws the one that is open. */
export function Dialogs({ onWatch }: Pick<DialogViewProps, 'onWatch'>) {
  const runtime = useRuntime('Screens')
  const { session, router } = runtime
  const features = useFeatures()
  const dialogs = useMemo(() => new Map(features.flatMap(({ dialogs = {} }) => Object.entries(dialogs))), [features])
  const names = [...dialogs.keys()].join(' ')
  const open = useSessionState(runtime, (state) => state.dialog)

  usePageEffect(
    () => together(...(names.match(/\S+/g) ?? []).map((name) => session.offer(name, () => router.openDialog(name)))),
    [session, router, names],
  )

  const View = open && dialogs.get(open)
  return View ? <View runtime={runtime} onWatch={onWatch} /> : null
}
