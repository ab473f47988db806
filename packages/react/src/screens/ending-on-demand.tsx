// As `ending`, for a page that fetches it once play begins. React has it at hand, as a server may have to draw it.
import type { ComponentProps } from 'react'
import { createChunk } from '../base/chunk'
import { NotLoaded, useChunk } from '../parts/later'
import type * as AtHand from './ending'

export const ending = /* @__PURE__ */ createChunk(() => import('./ending'))

export function Result(props: ComponentProps<typeof AtHand.Result>) {
  const module = useChunk(ending)
  return module ? <module.Result {...props} /> : <NotLoaded chunk={ending} isCard />
}
