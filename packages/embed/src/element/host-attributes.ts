import { checkChoice, KEYBOARD_SCOPES } from '@blocks/react/internal'
import type { Reader } from './attributes'

export const oneOf = (name: string, choices: readonly string[]) => (text: string) => {
  const choice = text.trim().toLowerCase()
  checkChoice(name, choices, choice)
  return choice
}

/** What a host may say of any game, and a visitor's link may not, so that `parseSetup` does not read it. */
export const HOST_ATTRIBUTES: Record<string, Reader> = {
  'storage-key': (text) => (text.trim().toLowerCase() === 'none' ? null : text),
  saved: oneOf('saved', ['resume', 'offer']),
  keyboard: oneOf('keyboard', KEYBOARD_SCOPES),
}
