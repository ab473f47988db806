import { forwardRef } from 'react'
import { checkChoice } from '../base/check'
import type { RoomProps } from '../features/online/props'
import { OnlineMatch } from './online-match'
import { LocalMatch, type LocalMatchProps } from './local-match'

/** The props of `BlocksMatch`: those of `MatchProvider`, and these. Children go inside the provider. */
export interface BlocksMatchProps extends Omit<LocalMatchProps, 'opponent'>, RoomProps {
  /** The bot (the default), a second person on this device, or people elsewhere. */
  opponent?: 'bot' | 'local' | 'online'
  /** The address of a Blocks server, which a match online needs. */
  server?: string
}

/** A whole match, against the bot, beside a friend or online, laid out to fit its box. */
export const BlocksMatch = /* @__PURE__ */ forwardRef<HTMLDivElement, BlocksMatchProps>(
  function BlocksMatch(props, ref) {
    const { opponent, server, room, onRoom, linkToRoom, ...others } = props
    checkChoice('opponent', ['bot', 'local', 'online'], opponent)
    if (opponent !== 'online') return <LocalMatch {...others} ref={ref} opponent={opponent} />
    return <OnlineMatch {...others} {...{ room, onRoom, linkToRoom }} ref={ref} server={server!} />
  },
)
