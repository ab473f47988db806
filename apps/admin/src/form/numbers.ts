// Numbers as people type them. A field for numbers would take the German "5.000" for five.

const tidy = (text: string) => text.normalize('NFKC').trim()

/** Takes `5000`, `5,000`, `5.000` or `5 000`. */
export function parseCount(text: string): number | undefined {
  return /^(\d{1,12}|\d{1,3}([,.'’\s]\d{3}){1,3})$/.test(tidy(text)) ? Number(tidy(text).replace(/\D/g, '')) : undefined
}

/** Takes seconds, as `90` or `45.5`, or minutes and seconds, as `1:30`. Gives milliseconds. */
export function parseTime(text: string): number | undefined {
  const [, minutes = 0, seconds] = /^(?:(\d{1,4}):(?=[0-5]\d\b))?(\d{1,5}(?:[.,]\d{1,3})?) ?s?$/.exec(tidy(text)) ?? []
  return (seconds && Math.round((Number(minutes) * 60 + Number(seconds.replace(',', '.'))) * 1000)) || undefined
}
