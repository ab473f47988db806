import { useEffect, useState } from 'react'
import { followStored, readStored, writeStored } from '../../stored'

const NAME = 'course:1'

/** What was solved in this tab, which lasts until a reload even where the browser keeps nothing. */
const solvedHere = new Set<string>()

/** The keys of the solved puzzles. Those that this version does not know are kept too. */
export function readSolved(isStored: boolean): ReadonlySet<string> {
  try {
    const stored: unknown = isStored ? JSON.parse(readStored(NAME) ?? '[]') : []
    return new Set([...(Array.isArray(stored) ? stored.map(String) : []), ...solvedHere])
  } catch {
    return new Set(solvedHere)
  }
}

/** Adds to what is stored now, so that nothing another tab solved is lost. False if the browser refused. */
export function keepSolved(id: string, isStored: boolean): boolean {
  solvedHere.add(id)
  if (!isStored) return true
  return writeStored(NAME, JSON.stringify([...readSolved(true)]))
}

/** The course's progress, which follows other tabs and a backup. A link with `storage-key=none` keeps none. */
export function useProgress(isStored: boolean) {
  const [solved, setSolved] = useState(() => readSolved(isStored))
  const [isLost, setLost] = useState(false)
  useEffect(() => followStored(NAME, () => setSolved(readSolved(isStored))), [isStored])

  function markSolved(id: string) {
    setLost(!keepSolved(id, isStored))
    setSolved(readSolved(isStored))
  }
  return { solved, isLost, markSolved }
}
