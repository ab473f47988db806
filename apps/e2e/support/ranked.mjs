import { expect } from '@playwright/test'

/** The page's clock stands still, so it is run on until the answer has come and the count is over. */
export const untilPlaying = (game) =>
  expect(async () => {
    await game.wait(750)
    expect(await game.root.getAttribute('data-status')).toBe('playing')
  }).toPass({ intervals: [20] })

export async function joinAndPlay(game, name) {
  await game.button('Play').click()
  await game.dialog().getByRole('textbox').fill(name)
  await game.press('Enter')
  await untilPlaying(game)
}
