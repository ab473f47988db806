/** Lets the bot play until the game is over or `maxPieces` have locked. Only delays take time. */
export function playOut(game, suggest, maxPieces = Infinity) {
  for (let pieces = 0; pieces < maxPieces;) {
    const choice = suggest(game)
    if (choice) {
      for (const action of choice.actions) game.act(action)
      pieces++
    } else if (game.dueIn() === null) break
    else game.advance(game.dueIn())
  }
  return game.snapshot()
}
