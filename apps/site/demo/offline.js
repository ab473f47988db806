// The demo's service worker. It never skips waiting: a new one takes over only once every page of the old one has
// closed, so an open game keeps the files that it began with.
import { addRoute, matchPrecache, precache } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'

const PATIENCE_MS = 4000
const PAGES = self.FILES.map(({ url }) => url).filter((url) => url.endsWith('.html'))

const pageAt = ({ pathname }) =>
  PAGES.find((page) => new URL(page, self.location).pathname === pathname.replace(/\/$/, '/index.html'))

/** A page comes from the network when it can, so that a visit gets the newest demo, and what its server offers today. */
async function answerPage({ request, url }) {
  const answer = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined)
  return answer && answer.status < 500 ? answer : matchPrecache(pageAt(url))
}

precache(self.FILES)
registerRoute(({ request, url }) => request.mode === 'navigate' && pageAt(url) !== undefined, answerPage)
addRoute()

// The first visit, too, goes on working when the connection drops.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
