import type { BoardDetail } from '../base/api'
import { ask, isRefusal } from '../base/server'
import { definitionOf, type Draft, type gameOf, type Problems } from './draft'
import { pasteProblemOf, problemsOf } from './problems'

interface Saving {
  draft: Draft
  game: ReturnType<typeof gameOf>
  id: string
  isNew: boolean
  /** The owner has read the warning. */
  newTable: boolean
}

/** Gives the board as it was saved, or the warning before a new table, or what is wrong. */
export async function save({ draft, game, id, isNew, newTable }: Saving): Promise<{
  saved?: BoardDetail
  warning?: string
  problems?: Problems
}> {
  const { definition, problems } = definitionOf(draft, game)
  for (const [index, { pasted, kept = [] }] of draft.rewards.entries()) {
    if (!pasted.trim()) continue
    try {
      const { codes } = await ask('POST /codes', { body: { text: pasted } })
      definition.rewards![index]!.codes = [...kept, ...codes]
    } catch (error) {
      problems[`rewards.${index}.pasted`] = pasteProblemOf(error as Error)
    }
  }
  if (Object.keys(problems).length) return { problems }
  try {
    const saved = await (isNew
      ? ask('POST /boards', { body: { id, ...definition } })
      : ask('PUT /boards/:board', { board: id, query: { newTable }, body: definition }))
    return { saved }
  } catch (error) {
    return isRefusal(error, 'new-table') ? { warning: error.message } : { problems: problemsOf(error as Error) }
  }
}
