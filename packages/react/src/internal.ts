// What the elements need beyond the public exports. They are bundled from this source, so it is no entry of the package.

export { checkChoice, refuseOption } from './base/check'
export { checkServer } from './config/server'
export { useMatchRuntime } from './match/context'
export { checkWhole, MAX_FIRST_TO, MAX_LEVEL } from './match/setup'

export { createWords } from './base/labels'
export { english as diagramEnglish } from './features/diagram/describe'
export { Lesson } from './features/diagram/lesson'
export { drawFault, drawFigure, rootOf, type Make } from './features/diagram/markup'
export { orFault, readSteps, type DiagramContent, type Step } from './features/diagram/read'
export type { Start } from './features/diagram/start'
export { KEYBOARD_SCOPES } from './input/reach'
