import type { Client } from './client'

/** A page of the table. */
export interface Page {
  readonly isPrevious: boolean
  readonly offset: number
}

/** A host's own viewer may take the table out of the page. When it comes back, it is where the player left it. */
const pages = new Map<string, Page | undefined>()

export const leaveAt = ({ identity }: Client, page: Page | undefined) => void pages.set(identity, page)

export const leftAt = ({ identity }: Client) => pages.get(identity)
