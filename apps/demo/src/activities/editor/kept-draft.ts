import { readInTab, readStored, writeInTab, writeStored, type StoredName } from '../../stored'
import { BLANK, type Draft } from './draft'

const NAMES = { draft: 'editor:1', replaced: 'editor-replaced:1' } as const

export interface Kept {
  readonly draft?: Draft
  /** The draft whose place it took, when the puzzle of a link was changed. */
  readonly replaced?: Draft
}

/** What this page last kept, for a browser that keeps nothing. */
let latest: Kept | undefined

const isDraft = (value: Draft) =>
  Object.entries(BLANK).every(([name, blank]) => value[name as keyof Draft]?.constructor === blank.constructor)

/** This tab's own draft, or else the last one of any tab. */
export function storedDraft(name: StoredName = NAMES.draft): Draft | undefined {
  try {
    const stored = JSON.parse(readInTab(name) ?? readStored(name) ?? '{}') as Draft
    return isDraft(stored) ? stored : undefined
  } catch {
    return undefined
  }
}

export const readKept = (isStored: boolean): Kept =>
  latest ?? (isStored ? { draft: storedDraft(), replaced: storedDraft(NAMES.replaced) } : {})

export function keep(kept: Kept, isStored: boolean) {
  latest = kept
  if (!isStored) return
  for (const write of [writeInTab, writeStored]) {
    for (const part of ['draft', 'replaced'] as const) write(NAMES[part], JSON.stringify(kept[part] ?? {}))
  }
}
