import { presets } from '@blocks/core'
import type { Theme } from '@blocks/react'

export const THEMES: Theme[] = ['auto', 'light', 'dark', 'handheld', 'arcade', 'classic', 'contrast']

const noControl = { control: false } as const
const group = (category: string, controls: Record<string, object>) =>
  Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, { ...control, table: { category } }]))

/** The props that `BlocksGame` and `GameProvider` share. Those that JSON cannot hold have no control. */
export const gameControls = {
  ...group('The game', {
    mode: { control: 'select', options: Object.keys(presets) },
    options: { control: 'object' },
    seed: { control: 'text' },
    board: { control: 'text' },
    queue: { control: 'text' },
    rules: noControl,
    game: noControl,
    clock: noControl,
  }),
  ...group('Look and words', {
    theme: { control: 'select', options: THEMES },
    labels: { control: 'object' },
    renderCell: noControl,
  }),
  ...group('The player', {
    keyboard: { control: 'inline-radio', options: ['focus', 'page', 'none'] },
    autoFocus: { control: 'boolean' },
    handling: { control: 'object' },
    defaultSettings: { control: 'object' },
    storageKey: noControl,
  }),
  ...group('Callbacks', { onEvent: noControl, onGameOver: noControl }),
}

/** The props that `Well`, `Preview` and `Hold` share. */
export const diagramControls = { theme: { control: 'select', options: THEMES }, renderCell: noControl } as const

/** For a page that is a gallery: the props are documented elsewhere, and only these can be changed. */
export const onlyControls = (...include: string[]) => ({ controls: { include } })
