/** The root of what is on the stage. */
export const GAME_ROOT = '[data-part=game], [data-part=match]'

/** Gives the keys back to the game on the stage, unless a panel is open. A replay's first button stands in for it. */
export function focusGame() {
  const game = document.querySelector<HTMLElement>(`.stage :is(${GAME_ROOT})`)
  if (!game || game.matches(':focus-within') || document.querySelector('dialog[open]')) return
  const target = game.matches('[tabindex]') ? game : game.querySelector('button:enabled')
  if (target instanceof HTMLElement) target.focus({ preventScroll: true })
}
