import { board as boardSchema, type Board } from '../config/boards'
import { describeProblems } from '../config/problems'
import { followSetting, type Followed } from '../database/settings'
import { restock } from '../rewards/stock'
import type { Services } from '../server'

export interface Catalog {
  /** Those of the configuration, and then the owner's. */
  readonly byId: ReadonlyMap<string, Board>
  /** Why each of the owner's boards that is left out cannot be used. */
  readonly unusable: ReadonlyMap<string, string>
}

/** Every board. Those that the owner makes are in the database, where every process finds them. */
export async function openCatalog({
  config,
  database,
}: Pick<Services, 'config' | 'database'>): Promise<Followed<Catalog>> {
  for (const board of config.boards.values()) {
    if (board.rewards.some(({ codes }) => codes)) await database.write((sql) => restock(sql, board))
  }

  return followSetting(database.read, 'boards', async () => {
    const [byId, unusable] = [new Map(config.boards), new Map<string, string>()]
    for (const { id, definition } of await database.read
      .selectFrom('boards')
      .selectAll()
      .orderBy('created_at')
      .execute()) {
      const { data, error } = boardSchema.safeParse(JSON.parse(definition))
      if (byId.has(id)) unusable.set(id, 'The configuration has a board of the same name, which is used in its place.')
      else if (error) unusable.set(id, describeProblems(error))
      else byId.set(id, { id, ...data })
    }
    return { byId, unusable }
  })
}
