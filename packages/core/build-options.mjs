// A minifier cannot know which properties are private, so the build shortens these for it. A name may stand here only
// if no public type and no built-in object has it, and no string spells it; `src/build.test.ts` holds that.
export const privateProperties = `
  masks top full blank strips mask group older drawn
  shapes shape piece left bottom
  setup now carryUs revision events held holdUsed
  lowest lastMovement upwardKicks resetsUsed enteredAt fellAt restedMs
  keysDown direction leftAt rightAt softDropWaitedMs lastTap selfLockedAt
  gaps gapsClosed bag delayEndsAt stageLines queued inBag outgrown
  ofEvents ofChanges busy told thrown
  allows accepts copy
  landingHeight erodedCells difficultRows plainRows rowTransitions columnTransitions
  holes wells holeDepth rowsWithHoles blockedEntries shaftCells
`
  .trim()
  .split(/\s+/)

// No x or y, which cells have.
const LETTERS = 'abcdefghijklmnopqrstuvwzABCDEFGHIJKLMNOPQRSTUVWXYZ'

const shortName = (index) => LETTERS[index % LETTERS.length] + (Math.floor(index / LETTERS.length) || '')

/** For esbuild. The short names are fixed, so a game from one format or bundle works with the bot of another. */
export const shortenProperties = {
  mangleProps: new RegExp(`^(${privateProperties.join('|')})$`),
  mangleCache: Object.fromEntries(privateProperties.map((name, index) => [name, shortName(index)])),
}
