import { forwardRef } from 'react'
import { MatchCards } from '../match/cards'
import { MatchLayout, type MatchLayoutProps } from '../match/layout'
import { MatchProvider, type MatchProviderProps } from './match-provider'
import { useMatchFeatures } from './in-play'

export interface LocalMatchProps extends MatchProviderProps, MatchLayoutProps {}

/** A whole match, against the bot or beside a friend, laid out to fit its box. */
export const LocalMatch = /* @__PURE__ */ forwardRef<HTMLDivElement, LocalMatchProps>(function LocalMatch(props, ref) {
  const { hideSettings, tools, className = '', children, ...others } = props
  return (
    <MatchProvider ref={ref} className={`blocks-fitted ${className}`} features={useMatchFeatures()} {...others}>
      <MatchLayout hideSettings={hideSettings} tools={tools}>
        <MatchCards />
      </MatchLayout>
      {children}
    </MatchProvider>
  )
})
