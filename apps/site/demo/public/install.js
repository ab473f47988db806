// A browser offers workers only to a secure page, and may refuse one. The demo then plays online alone.
addEventListener('load', () => navigator.serviceWorker?.register('offline.js').catch(console.warn))
