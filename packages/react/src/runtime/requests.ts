import { checkChoice } from '../base/check'
import { can } from './offers'
import type { Runtime } from './runtime'
import type { SessionState } from './session'

const REQUESTS = [
  'pause',
  'restart',
  'undo',
  'redo',
  'hint',
  'help',
  'settings',
  'statistics',
  'leaderboard',
  'fullScreen',
] as const

/** What a tool of yours can ask for. The list may grow. */
export type RequestName = (typeof REQUESTS)[number]

/** What the toolbar's buttons would do now. A dialog covers them, and a game that stands still has nothing to pause. */
export function requestable(state: SessionState): RequestName[] {
  const { dialog, status, countdown } = state
  const isStill = !countdown && (status === 'ready' || status === 'over')
  return REQUESTS.filter(
    (name) => can(state, name) && (!dialog || name === 'fullScreen') && !(name === 'pause' && isStill),
  )
}

export function request({ session, router }: Pick<Runtime, 'session' | 'router'>, name: RequestName): boolean {
  checkChoice('request', REQUESTS, name)
  if (!requestable(session.store.getState()).includes(name)) return false
  router.noteUse()
  // As after a click on one of our tools, the keys are the game's.
  if (!router.root()?.matches(':focus-within')) router.focus()
  return session.request(name)
}
