import { ACTIVITIES } from '.'
import type { Link } from '../link/link'
import { OPENING_MODE } from '../modes'
import { NO_SERVICE, serverHas } from '../server'
import type { Activity } from './activity'
import { custom } from './custom'

export const ON_OFFER = ACTIVITIES.filter(({ needsServer }) => !needsServer || serverHas(needsServer))

const viewWithId = (id?: string) => ACTIVITIES.find((activity) => activity.View && activity.id === id)

/** The activity at an address. Where the one that is asked for cannot be had, the link's game is played instead. */
export function activityAt(link: Link): { activity: Activity; refusal?: 'activityUnknown' | typeof NO_SERVICE } {
  const { mode, rules } = link.props
  const game = viewWithId(mode ?? (rules ? undefined : OPENING_MODE)) ?? custom
  const id = link.url.searchParams.get('play')?.trim().toLowerCase()
  const asked = ACTIVITIES.find((activity) => activity.claims?.(link)) ?? (id ? viewWithId(id) : game)
  if (!asked) return { activity: game, refusal: 'activityUnknown' }
  return ON_OFFER.includes(asked) ? { activity: asked } : { activity: game, refusal: NO_SERVICE }
}

/** The address that opens an activity. */
export const linkToActivity = ({ id, parameters = { play: id } }: Activity) => `?${new URLSearchParams(parameters)}`
