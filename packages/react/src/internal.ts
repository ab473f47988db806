// What the elements need beyond the public exports. They are bundled from this source, so it is no entry of the package.

export { checkChoice, refuseOption } from './base/check'
export { checkServer } from './config/server'
export { useMatchRuntime } from './match/context'
export { checkWhole, MAX_FIRST_TO, MAX_LEVEL } from './match/setup'
