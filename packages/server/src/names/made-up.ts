import { createHash } from 'node:crypto'

const FIRST = 'Amber Azure Brave Bright Calm Clever Coral Gentle Jade Keen Lucky Merry Nimble Quiet Silver Swift'.split(
  ' ',
)
const SECOND = 'Badger Crane Falcon Finch Gecko Heron Ibis Koala Lark Lynx Marten Otter Owl Panda Robin Wren'.split(' ')

/** A harmless name, such as "Quiet Heron 42". One key always gives the same. */
export function madeUpName(key: string): string {
  const [first = 0, second = 0, number = 0] = createHash('sha256').update(key).digest()
  return `${FIRST[first % FIRST.length]} ${SECOND[second % SECOND.length]} ${10 + (number % 50)}`
}
