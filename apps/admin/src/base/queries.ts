import { QueryClient, useQuery, type UseQueryOptions } from '@tanstack/react-query'
import { ask, type AnswerOf, type RequestOf, type Route } from './server'
import { useToken } from './token'

export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
})

// What one token has read is not shown to the next.
useToken.subscribe(() => queries.clear())

type Options<Name extends Route> = Omit<UseQueryOptions<AnswerOf<Name>>, 'queryKey'>

/** A route's answer, which is read again after each change and when the owner comes back to the tab. */
export const useAnswer = <Name extends Route>(name: Name, request?: RequestOf<Name>, options?: Options<Name>) =>
  useQuery({ queryKey: [name, request], queryFn: () => ask(name, request), ...options })

export const useStatus = () => useAnswer('GET /status', undefined, { refetchInterval: 30_000 })
