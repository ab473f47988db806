import { addressOf } from '../../base/http'
import { listen } from '../../base/listen'
import { together, type Stop } from '../../base/signal'
import type { Shelf } from '../../storage/shelf'
import { openAccount } from './account'
import { createClient, type Client } from './client'

/** A client that keeps its data on this shelf. It touches nothing until it is started. */
export function openClient(server: string, boardId: string, playerToken: string | undefined, shelf: Shelf): Client {
  const address = addressOf(server)
  return createClient(address, boardId, playerToken, openAccount(shelf, address))
}

/** Starts a client, and wakes it when the page or its network comes back. */
export function startInPage(client: Client): Stop {
  // A device that sleeps stops its timers.
  function catchUp() {
    const { changesAt = Infinity, unsent } = client.store.getState()
    if (!document.hidden && (Date.now() >= changesAt || unsent.length)) void client.sync()
  }
  return together(
    client.start(),
    listen(window, { online: client.sync }),
    listen(document, { visibilitychange: catchUp }),
  )
}
