import { addCodeTools } from './code.js'

const search = document.getElementById('search')
const manual = new URL('..', import.meta.url).pathname

new window.PagefindUI({
  element: search,
  bundlePath: `${manual}pagefind/`,
  baseUrl: manual,
  showSubResults: true,
  showImages: false,
})
search.addEventListener('toggle', ({ newState }) => newState === 'open' && search.querySelector('input').focus())

// A link to a heading of this page loads nothing, so its panel has to be closed.
for (const panel of document.querySelectorAll('[popover]')) {
  panel.addEventListener('click', ({ target }) => target.closest('a') && panel.togglePopover(false))
}

document.querySelector('#contents [aria-current]')?.scrollIntoView({ block: 'nearest' })
document.querySelectorAll('.code').forEach(addCodeTools)
