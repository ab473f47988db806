import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })

/** A table shows the same names again and again. */
const ANSWERS_KEPT = 10_000

/** A name as it is searched and compared: without letter case, accents, width, or anything that draws nothing. */
export const keyOfName = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\u0300-\u036f]/gu, '')
    .toLowerCase()
    .normalize('NFC')

const lettersOf = (key: string) => key.replace(/[^\p{L}\p{N}]/gu, '')

/** The ways in which a name can be read: as written, with the gaps of `f.o o` closed, and as an override would draw it. */
function readingsOf(name: string): string[] {
  const key = keyOfName(name)
  const spelledOut = key.replace(/(?<=(?<!\p{L})\p{L})[^\p{L}\p{N}]+(?=\p{L}(?!\p{L}))/gu, '')
  const asWords = key.replaceAll('_', ' ')
  return [...new Set([name, key, spelledOut, asWords, name.includes('\u202e') ? [...key].reverse().join('') : key])]
}

/** Gives the test of whether a name holds something on the English list, or one of the owner's words. */
export function flagger(words: readonly string[]): (name: string) => boolean {
  const owners = words
    .map(keyOfName)
    .map((key) => lettersOf(key) || key)
    .filter(Boolean)
  const hasOwnersWord = (reading: string) =>
    [reading, lettersOf(reading)].some((text) => owners.some((word) => text.includes(word)))
  const answers = new Map<string, boolean>()
  return (name) => {
    if (answers.size >= ANSWERS_KEPT) answers.clear()
    if (!answers.has(name)) {
      answers.set(
        name,
        readingsOf(name).some((reading) => english.hasMatch(reading) || hasOwnersWord(reading)),
      )
    }
    return answers.get(name)!
  }
}
