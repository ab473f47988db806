// A minifier cannot know which properties are private, so the build shortens these for it. A name may stand here only
// if no public type and no built-in object has it, and no string spells it; `src/build.test.ts` holds that.
// Each type draws on the same few short names, so two names of one object must be in one list.
const BY_TYPE = {
  State: `
    now piece events revision shape restedMs direction keysDown delayEndsAt carryUs held holdUsed stageLines
    lowest lastMovement upwardKicks resetsUsed enteredAt fellAt leftAt rightAt softDropWaitedMs lastTap selfLockedAt
    gaps gapsClosed setup`,
  BoardAndShape: 'masks top full blank strips left bottom',
  Strip: 'mask group older drawn',
  Piece: 'shapes side',
  Deal: 'generator bag inBag queued',
  InputLog: 'outgrown',
  Listeners: 'ofEvents ofChanges busy told thrown',
  Schema: 'allows accepts copy',
  Weights: `
    landingHeight erodedCells difficultRows plainRows rowTransitions columnTransitions
    holes wells holeDepth rowsWithHoles blockedEntries shaftCells`,
}

// No x or y, which cells have.
const LETTERS = 'enrtioalscufhpdmgbvkwjqzABCDEFGHIJKLMNOPQRSTUVWXYZ'

const renamings = Object.values(BY_TYPE).flatMap((names) =>
  names.match(/\w+/g).map((name, index) => [name, LETTERS[index]]),
)

export const privateProperties = renamings.map(([name]) => name)

/** For esbuild. The short names are fixed, so a game from one format or bundle works with the bot of another. */
export const shortenProperties = {
  mangleProps: new RegExp(`^(${privateProperties.join('|')})$`),
  mangleCache: Object.fromEntries(renamings),
}
