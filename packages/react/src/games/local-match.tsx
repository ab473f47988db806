import { forwardRef } from 'react'
import type { AudioProps } from '../config/own'
import { MatchCards } from '../match/cards'
import { MatchLayout } from '../match/layout'
import { splitLayout, type OwnLayout } from '../screens/own-layout'
import { MatchProvider, type MatchProviderProps } from './match-provider'
import { useMatchFeatures } from './in-play'

export interface LocalMatchProps extends MatchProviderProps, OwnLayout, AudioProps {}

/** A whole match, against the bot or beside a friend, laid out to fit its box. */
export const LocalMatch = /* @__PURE__ */ forwardRef<HTMLDivElement, LocalMatchProps>(function LocalMatch(props, ref) {
  const [layout, { sounds, music, className = '', children, ...others }] = splitLayout(props)
  return (
    <MatchProvider
      ref={ref}
      className={`blocks-fitted ${className}`}
      features={useMatchFeatures({ sounds, music })}
      {...others}
    >
      <MatchLayout {...layout}>
        <MatchCards />
      </MatchLayout>
      {children}
    </MatchProvider>
  )
})
