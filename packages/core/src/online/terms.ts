import type { RoomTerms } from './messages'

const textOf = ({ firstTo, options }: RoomTerms) => JSON.stringify([firstTo, options ?? {}])

export const hasSameTerms = (a: RoomTerms, b: RoomTerms) => textOf(a) === textOf(b)
