import { createContext, useContext, useMemo } from 'react'
import { createWords, type Group, type OwnLabels, type Words } from './labels'

export * from './labels'

export const LabelsContext = /* @__PURE__ */ createContext<OwnLabels | undefined>(undefined)

export function useWords<Name extends string>(english: Group<Name>): Words<Name> {
  const own = useContext(LabelsContext)
  return useMemo(() => createWords(own, english), [own, english])
}
