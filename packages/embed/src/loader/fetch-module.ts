/** Where the chunks find `fetchModule`. The build puts a call of it in the place of each `import()`. */
const KEY = Symbol.for('blocks.fetchModule')

const downloaded = new Map<string, Promise<unknown>>()
let failures = 0
const failedImports = new Map<string, number>()

/** Downloads a script without running it. Unlike `fetch`, this needs only the page's policy for scripts. */
function download(href: string) {
  const link = document.createElement('link')
  const nonce = document.querySelector<HTMLScriptElement>('script[nonce]')?.nonce ?? ''
  const done = new Promise((onload, reject) => {
    const onerror = () => {
      downloaded.delete(href)
      link.remove()
      reject(new Error(`${href} could not be fetched.`))
    }
    Object.assign(link, { rel: 'preload', as: 'script', crossOrigin: '', nonce, href, onload, onerror })
  })
  document.head.append(link)
  downloaded.set(href, done)
  return done
}

/**
 * Imports the first of these files, which needs the others. A browser may remember a failed `import()` for as long as
 * the page is open, and with it each file that the module needed. So all of them are downloaded first, side by side.
 */
export async function fetchModule<Module>(files: string[], base: string): Promise<Module> {
  const addresses = files.map((file) => new URL(file, base).href)
  await Promise.all(addresses.map((href) => downloaded.get(href) ?? download(href)))
  const entry = addresses[0]!
  const attempt = failedImports.get(entry)
  try {
    return await import(/* @vite-ignore */ attempt ? `${entry}?attempt=${attempt}` : entry)
  } catch (error) {
    // What came was not the file, as behind a hotel's login page. Under another address it is asked for again.
    failedImports.set(entry, ++failures)
    throw error
  }
}

Object.assign(globalThis, { [KEY]: fetchModule })
