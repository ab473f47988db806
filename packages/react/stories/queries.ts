import { userEvent, waitFor } from 'storybook/test'

/** The element with this `data-*` attribute, such as `find(canvas, 'stat', 'score')`. */
export function find(root: HTMLElement, name: string, value: string) {
  const element = root.querySelector<HTMLElement>(`[data-${name}="${value}"]`)
  if (!element) throw new Error(`Nothing has data-${name}="${value}".`)
  return element
}

/** How many cells of the well are filled, not counting the piece in play. */
export async function countCells(root: HTMLElement) {
  // In a game's first render the piece is drawn among the rows.
  await waitFor(() => find(root, 'layer', 'piece'))
  return find(root, 'part', 'well').querySelectorAll('[role=img] [data-kind]').length
}

/** Gives the game the focus, and presses these keys. */
export async function pressKeys(root: HTMLElement, keys: string) {
  find(root, 'part', 'game').focus({ preventScroll: true })
  await userEvent.keyboard(keys)
}
