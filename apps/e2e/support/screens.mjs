/** Runs in the page. Leaves a few pieces on the stack and one in hold. */
export function fillALittle(game) {
  game.act('hold')
  for (const side of ['left', 'right']) {
    for (let steps = 0; steps < 3; steps++) game.act(side)
    game.advance(200)
    game.act('hardDrop')
    game.advance(1000)
  }
}

/** Runs in the page. */
export function topOutAtOnce(game) {
  game.resume()
  while (!game.snapshot().over) {
    game.act('hardDrop')
    game.advance(200)
  }
}

/** Takes a new game through every screen that its mode has, and calls `look` with the name of each. */
export async function tourScreens(game, look, { dialogs = true } = {}) {
  if (await game.dialog().isVisible()) {
    await look('set-up')
    await game.dialog().locator('[data-main]').dispatchEvent('click')
  } else await look('ready')
  await game.drive(fillALittle)
  await game.expectStatus('playing')
  await look('playing')
  await game.drive((engine) => engine.pause())
  await game.overlay('paused').waitFor()
  await look('paused')
  for (const name of dialogs ? ['help', 'settings'] : []) {
    await game.tool(name).dispatchEvent('click')
    await game.dialog().waitFor()
    await look(name)
    await game.dialog().getByRole('button').first().dispatchEvent('click')
  }
  await game.drive(topOutAtOnce)
  await game.overlay('over').waitFor()
  await look('over')
}
