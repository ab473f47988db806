import { VERSION } from '../../../scripts/workspace.mjs'
import { placeOf, wayTo } from './contents.mjs'
import { escapeHtml } from './markdown.mjs'

function menuOf(place, contents, headings) {
  const sections = headings
    .filter(({ tag }) => tag === 'h2')
    .map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`)
  const item = ({ title, path }) =>
    placeOf(path) === place
      ? `<li><a href="#top" aria-current="page">${escapeHtml(title)}</a>${sections.length ? `<ul>${sections.join('')}</ul>` : ''}</li>`
      : `<li><a href="${wayTo(place, placeOf(path))}">${escapeHtml(title)}</a></li>`
  return contents.map(({ heading, pages }) => `<h2>${heading}</h2><ul>${pages.map(item).join('')}</ul>`).join('\n')
}

/** A whole page of the manual, around its article. Every link is relative, so that the site works under any path. */
export function pageOf({ place, contents, title, html, headings = [], isSearched = true }) {
  const to = (target) => wayTo(place, target)
  return `<!doctype html>
<html lang="en" data-downloads="${to(`../${VERSION}`)}/">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escapeHtml(title)} · Blocks</title>
<link rel="icon" href="${to('../icon.svg')}" />
<link rel="stylesheet" href="${to('pagefind/pagefind-ui.css')}" />
<link rel="stylesheet" href="${to('assets/manual.css')}" />
<script defer src="${to('pagefind/pagefind-ui.js')}"></script>
<script type="module" src="${to('assets/manual.js')}"></script>
<script type="module" src="${to(`../${VERSION}/blocks/blocks.js`)}"></script>
</head>
<body>
<a class="skip" href="#article">Skip to the text</a>
<header>
<a class="brand" href="${to('index.html')}"><img src="${to('../icon.svg')}" alt="" width="32" height="32" /><b>Blocks</b> <small>${VERSION}</small></a>
<nav aria-label="Site">
<a href="${to('..')}/">Play</a>
<a href="${to('../embed.html')}">Embed</a>
<a href="${to('../storybook')}/">Storybook</a>
</nav>
<button type="button" popovertarget="search">Search</button>
<button type="button" popovertarget="contents" class="narrow">Contents</button>
</header>
<div id="search" popover role="search"></div>
<nav id="contents" popover aria-label="Contents">
${menuOf(place, contents, headings)}
</nav>
<main id="article"${isSearched ? ' data-pagefind-body' : ''}>
${html}
</main>
</body>
</html>
`
}
