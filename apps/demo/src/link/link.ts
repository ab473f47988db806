import type { Problem } from './problem'
import { readParameters, type LinkProps } from './read-link'
import { replayAt, type OpenedReplay, type ReplayFault } from './read-replay'

/** What an address asks for. */
export interface Link {
  /** For the parameters that belong to one activity alone. */
  readonly url: URL
  readonly props: LinkProps
  readonly replay?: OpenedReplay
  /** The replay up to the place that a game is played on from. */
  readonly from?: OpenedReplay
  readonly replayFault?: ReplayFault
  /** What was left out of `props`, and why. */
  readonly problems: readonly Problem[]
}

export function readLink(address: string): Link {
  const url = new URL(address)
  const { props, problems } = readParameters(url.searchParams)
  const named = [replayAt(url), replayAt(url, 'from')]
  const [replay, from] = named.map((opened) => (typeof opened === 'object' ? opened : undefined))
  return { url, props, problems, replay, from, replayFault: named.find((opened) => typeof opened === 'string') }
}
