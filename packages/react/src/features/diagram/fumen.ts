// Imported lazily. Naming the one export here leaves the writer, and the engine that it needs, out of that chunk.
export { readFumen } from '@blocks/core/fumen'
