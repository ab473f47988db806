import type { Chunk } from '@blocks/react/internal'

type AnyChunk = { fetch: Chunk['fetch']; store: { getState(): { module?: unknown } } }

const isMissing = (chunk: AnyChunk) => !chunk.store.getState().module

async function fetchAll(chunks: AnyChunk[]) {
  await Promise.all(chunks.map((chunk) => chunk.fetch()))
  if (chunks.some(isMissing)) throw new Error('A file that it needs could not be fetched.')
}

/** Fetches those of the chunks that have not come. Undefined if there are none. */
export function fetchChunks(wanted: (AnyChunk | false | undefined)[]) {
  const missing = wanted.filter((chunk): chunk is AnyChunk => !!chunk && isMissing(chunk))
  return missing.length ? fetchAll(missing) : undefined
}
