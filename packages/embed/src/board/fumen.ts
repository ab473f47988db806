// Naming the one export here leaves the writer, and the engine that it needs, out of this chunk.
export { readFumen } from '@blocks/core/fumen'
