import { languageProblems } from '../words/languages'
import { readParameters, type LinkProps } from './read-link'
import { replayAt, type OpenedReplay, type ReplayFault } from './read-replay'

/** What an address asks for. */
export interface Link {
  /** For the parameters that belong to one activity alone. */
  readonly url: URL
  readonly props: LinkProps
  readonly replay?: OpenedReplay
  readonly replayFault?: ReplayFault
  /** What was left out of `props`, and why. */
  readonly problems: readonly string[]
}

export function readLink(address: string): Link {
  const url = new URL(address)
  const { props, problems } = readParameters(url.searchParams)
  const opened = replayAt(url)
  return {
    url,
    props,
    problems: [...problems, ...languageProblems(url.searchParams)],
    ...(typeof opened === 'string' ? { replayFault: opened } : { replay: opened }),
  }
}
