import type { GameProviderProps } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import css from './app.css?inline'
import cssSource from './app.css?raw'
import { TailwindGame } from './game'
import source from './game.tsx?raw'

/** Keeps Tailwind's reset from the other stories, and their styles from this one. `@property` counts only in the page. */
function Apart({ children }: { children: ReactNode }) {
  const [root, setRoot] = useState<ShadowRoot>()
  return (
    <>
      <style>{css.match(/@property[^}]+}/g)?.join('')}</style>
      <div ref={(host) => void (host && !host.shadowRoot && setRoot(host.attachShadow({ mode: 'open' })))} />
      {root && createPortal([<style key="css">{css}</style>, children], root)}
    </>
  )
}

/**
 * A whole game of your own with Tailwind 4: its toolbar, figures, running clock, countdown, key pad, pause menu and result
 * come from [the store](?path=/docs/parts-the-store--docs) and the controls. It needs `zustand` among your dependencies.
 */
const meta: Meta<GameProviderProps> = {
  title: 'Guides/Tailwind',
  args: { storageKey: null },
  parameters: { controls: { disable: true } },
}

export default meta

export const AWholeGame: StoryObj<GameProviderProps> = {
  name: 'A Whole Game',
  render: ({ storageKey }) => (
    <Apart>
      <TailwindGame key="game" storageKey={storageKey} />
    </Apart>
  ),
  parameters: {
    docs: {
      canvas: { sourceState: 'shown' },
      source: { code: `/* app.css\n\n${cssSource.replace(/\/\*.*\n/, '')}*/\n\n${source}` },
    },
  },
}
