import { forwardRef, useState, type ForwardedRef } from 'react'
import { createChunk } from '../base/chunk'
import { createWords } from '../base/words'
import type { AudioProps } from '../config/own'
import type { OnlinePlugin } from '../features/online/card'
import { playersOutside, useRoomChecks, type RoomProps } from '../features/online/props'
import { usePageEffect } from '../hooks'
import { MatchLayout } from '../match/layout'
import { MatchStage } from '../match/stage'
import { createMatchTable, type MatchTable } from '../match/table'
import { allMatchWords } from '../match/words'
import { Later, NotLoaded, useLazyFeature } from '../parts/later'
import { useInPage } from '../parts/provide'
import { splitLayout, type OwnLayout } from '../screens/own-layout'
import { useMatchFeatures } from './in-play'
import { LocalMatch } from './local-match'
import { useMatchSetup, type MatchProviderProps } from './match-provider'

/** The props of `OnlineMatch`. `firstTo` and `options` count for whoever makes the room, and `names[0]` is this player's. */
export interface OnlineMatchProps extends Omit<MatchProviderProps, 'opponent'>, OwnLayout, AudioProps, RoomProps {
  /** The address of a Blocks server. */
  server: string
}

export const chunk = /* @__PURE__ */ createChunk(() => import('../features/online'))

type Props = OnlineMatchProps & { rootRef: ForwardedRef<HTMLDivElement>; onPlayBot(): void }

function InRoom({ server, room, onRoom, linkToRoom, onPlayBot, onMatchOver, ...given }: Props) {
  const [layout, { sounds, music, ...props }] = splitLayout(given)
  const { labels, suspended } = props
  const fixedRoom = room?.trim() || undefined
  const online = useLazyFeature(chunk, 'first', 'online', (module) =>
    module.online({ server, fixedRoom, labels, onRoom, linkToRoom, onMatchOver, onPlayBot, table: () => table }),
  )
  const [setup, { className = '', children, ...stage }] = useMatchSetup(props, [
    ...useMatchFeatures({ sounds, music }),
    online,
  ])
  const [table] = useState((): MatchTable => {
    const players = playersOutside(createWords(labels, allMatchWords)('you'))
    return createMatchTable(setup, { players, round: 1, firstTo: setup.firstTo, result: null, isWaiting: true })
  })
  useInPage(table, setup, suspended)

  const plugin: Partial<OnlinePlugin> | undefined = stage.features.find(({ name }) => name === 'online')
  usePageEffect(() => plugin?.followProps?.(), [plugin, fixedRoom, labels])

  return (
    <MatchStage {...stage} className={`blocks-fitted ${className}`} table={table}>
      <MatchLayout {...layout}>
        <NotLoaded chunk={chunk} isCard />
      </MatchLayout>
      {children}
    </MatchStage>
  )
}

/** A whole match with people elsewhere, through a Blocks server. While nobody comes, it offers the bot. */
export const OnlineMatch = /* @__PURE__ */ forwardRef<HTMLDivElement, OnlineMatchProps>(
  function OnlineMatch(props, ref) {
    const { server, room, onRoom, linkToRoom, tools, ...others } = props
    const [visit, setVisit] = useState<'first' | 'bot' | 'back'>('first')
    useRoomChecks(props)

    if (visit !== 'bot') {
      const autoFocus = props.autoFocus || visit === 'back'
      return <InRoom {...props} autoFocus={autoFocus} rootRef={ref} onPlayBot={() => setVisit('bot')} />
    }
    const allTools = (
      <>
        {tools}
        <Later chunk={chunk}>{({ BackTool }) => <BackTool onClick={() => setVisit('back')} />}</Later>
      </>
    )
    return <LocalMatch {...others} ref={ref} opponent="bot" autoFocus tools={allTools} />
  },
)
