import { useMemo } from 'react'
import { useAddress } from '../link/address'
import { readParameters } from '../link/read-link'
import { replayAt } from '../link/read-replay'
import { languageProblems } from '../words/languages'

/** What the address asks for. `key` changes with the game, and not with the language. */
export function useLink() {
  const address = useAddress()
  return useMemo(() => {
    const url = new URL(address)
    const { props, problems } = readParameters(url.searchParams)
    const opened = replayAt(url)
    const [replay, replayFault] = typeof opened === 'string' ? [undefined, opened] : [opened]
    const trouble = { problems: [...problems, ...languageProblems(url.searchParams)], replayFault }
    url.searchParams.delete('lang')
    return { props, replay, trouble, key: url.href }
  }, [address])
}
