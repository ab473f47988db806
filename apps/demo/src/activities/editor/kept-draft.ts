import { readStored, writeStored } from '../../stored'
import { BLANK, type Draft } from './draft'

/** Each name has the format's version, so that no other version reads or overwrites it. */
const NAMES = { draft: 'editor:1', replaced: 'editor-replaced:1' }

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
export function storedDraft(name = NAMES.draft): Draft | undefined {
  try {
    const stored = JSON.parse(readStored(name, 'sessionStorage') ?? readStored(name) ?? '{}') as Draft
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
  for (const place of ['sessionStorage', 'localStorage'] as const) {
    for (const part of ['draft', 'replaced'] as const) writeStored(NAMES[part], JSON.stringify(kept[part] ?? {}), place)
  }
}
