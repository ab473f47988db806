// A site owner's words, addresses and files. They are kept in this browser and not in the page's address, so that no
// link can make the page show a stranger's words, or call a stranger's server.
import { createStore, entries, set } from 'idb-keyval'
import { useSyncExternalStore } from 'react'
import { FILE_NAMES, type ByFile, type FileName } from './files'
import { TEXT_NAMES, type TextName, type Texts } from './own'

export interface Draft {
  readonly texts: Texts
  readonly files: ByFile<File>
  /** Where the page itself finds each file. */
  readonly addresses: ByFile<string>
  /** The fields that the browser would not keep. */
  readonly unkept: readonly string[]
}

const shelf = createStore('blocks-demo', 'embed:1')
const listeners = new Set<() => void>()
let draft: Draft = { texts: {}, files: {}, addresses: {}, unkept: [] }

function change(changes: Partial<Draft>) {
  draft = { ...draft, ...changes }
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const useDraft = () => useSyncExternalStore(subscribe, () => draft)

/** Each field has a key of its own, so that a second tab overwrites only what is changed there. */
async function keep(name: string, value: string | File | undefined) {
  const others = () => draft.unkept.filter((other) => other !== name)
  try {
    await set(name, value, shelf)
    if (draft.unkept.includes(name)) change({ unkept: others() })
  } catch {
    change({ unkept: [...others(), name] })
  }
}

function putFile(name: FileName, file: File | undefined) {
  URL.revokeObjectURL(draft.addresses[name] ?? '')
  change({
    files: { ...draft.files, [name]: file },
    addresses: { ...draft.addresses, [name]: file && URL.createObjectURL(file) },
  })
}

export function setText(name: TextName, text: string) {
  change({ texts: { ...draft.texts, [name]: text } })
  void keep(name, text)
}

export function setFile(name: FileName, file: File | undefined) {
  putFile(name, file)
  void keep(name, file)
}

export async function loadDraft() {
  let kept: Record<string, unknown>
  try {
    kept = Object.fromEntries(await entries<string, unknown>(shelf))
  } catch {
    // Storage is refused. The page says so once there is something to lose.
    return
  }
  for (const name of FILE_NAMES) if (kept[name] instanceof File) putFile(name, kept[name])
  const typed = TEXT_NAMES.filter((name) => typeof kept[name] === 'string')
  change({ texts: Object.fromEntries(typed.map((name) => [name, kept[name]])) })
}
