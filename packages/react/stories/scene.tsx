import type { Game } from '@blocks/core'
import { GameProvider, type GameProviderProps, type Theme } from '@blocks/react'
import type { Decorator } from '@storybook/react-vite'
import { useMemo, type CSSProperties } from 'react'
import { Refusal } from './refusal'

/** What a story can ask for in its `parameters`. */
interface Scene {
  /** Builds a game, which stands still: keys move the piece, but no time passes. */
  game?: () => Game
  /** Puts the story inside a `GameProvider` with these props. */
  provider?: GameProviderProps | null
  /** Puts the story in a box that fits the canvas, or has this size. */
  box?: CSSProperties | null
}

/** Gives each story its scene and the toolbar's theme: through the provider if it has one, or else as props. */
export const withScene: Decorator = function WithScene(Story, { args, globals, parameters }) {
  const { game: makeGame, provider, box } = parameters as Scene
  const game = useMemo(() => makeGame?.(), [makeGame])
  const theme = (args.theme ?? (globals.theme === 'default' ? undefined : globals.theme)) as Theme | undefined
  const props = { ...(theme && { theme }), ...(game && { game, clock: false }) }
  const story = provider ? (
    <GameProvider storageKey={null} {...props} {...provider}>
      <Story />
    </GameProvider>
  ) : (
    <Story args={{ ...args, ...props }} />
  )
  return (
    <Refusal args={args}>
      {box ? (
        <div className="story-box" style={box}>
          {story}
        </div>
      ) : (
        story
      )}
    </Refusal>
  )
}
