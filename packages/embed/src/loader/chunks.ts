// A browser may remember a failed `import()` for as long as the page is open. One file can be asked for again under
// another address, but not the files that it imports itself. So no chunk imports another: each is a CommonJS module in
// a function, and gets what it needs from here.

type Chunk = (exports: object, require: (file: string) => object, fetch: typeof fetchChunks) => void

const chunks: Record<string, Chunk> = {}
const modules: Record<string, object> = {}
const attempts: Record<string, number> = {}

async function download(file: string) {
  const attempt = attempts[file] ?? 0
  try {
    chunks[file] ??= (await import(/* @vite-ignore */ attempt ? `${file}?attempt=${attempt}` : file)).default
  } catch (error) {
    attempts[file] = attempt + 1
    throw error
  }
}

function run(file: string) {
  if (!modules[file]) chunks[file]!((modules[file] = {}), run, fetchChunks)
  return modules[file]
}

/** Gives the exports of the first of these files, which needs the others. They are fetched side by side. */
export async function fetchChunks<Exports>(files: string[]) {
  await Promise.all(files.map(download))
  return run(files[0]!) as Exports
}
