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
// The panel then takes the focus as it opens. Its `toggle` event can come after the first keys.
search.querySelector('input').autofocus = true

// A link to a heading of this page loads nothing, so its panel has to be closed.
for (const panel of document.querySelectorAll('[popover]')) {
  panel.addEventListener('click', ({ target }) => target.closest('a') && panel.togglePopover(false))
}

document.querySelector('#contents [aria-current]')?.scrollIntoView({ block: 'nearest' })
document.querySelectorAll('.code').forEach(addCodeTools)
