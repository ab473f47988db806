import type { BoardSummary } from './api'

export const numberText = (number: number) => number.toLocaleString('en')

export const counted = (count: number, noun: string) => `${numberText(count)} ${noun}${count === 1 ? '' : 's'}`

/** As in 1:05.25, with no more decimals than it has. */
export function clockText(ms: number) {
  const seconds = (ms % 60_000) / 1000
  return `${Math.floor(ms / 60_000)}:${seconds < 10 ? '0' : ''}${seconds}`
}

/** What a board ranks by. */
export const resultText = ({ score = 0, timeMs = 0 }, isRace: boolean) =>
  isRace ? clockText(timeMs) : numberText(score)

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export const dayText = (day: string) => days.format(new Date(day))

/** In the owner's own zone. */
export const momentText = (time: string) => moments.format(new Date(time))

export function datesText({ starts, ends }: BoardSummary) {
  if (starts && ends) return days.formatRange(new Date(starts), new Date(ends))
  if (starts) return `From ${dayText(starts)}`
  return ends ? `Until ${dayText(ends)}` : 'No end'
}

/** A message may quote a title or a reward, whose marks of direction would turn the rest of it around. */
export const withoutDirections = (message: string) => message.replace(/\p{Bidi_Control}/gu, '')
