import { posix } from 'node:path'
import { slug } from 'github-slugger'
import MarkdownIt from 'markdown-it'
import anchor from 'markdown-it-anchor'
import { createHighlighter } from 'shiki'

const THEMES = { light: 'github-light-high-contrast', dark: 'github-dark-default' }
const highlighter = await createHighlighter({
  themes: Object.values(THEMES),
  langs: ['html', 'css', 'js', 'ts', 'tsx', 'json', 'sh', 'vue', 'svelte'],
})

/** Code in colour, as HTML. */
export const highlight = (code, lang) =>
  highlighter.codeToHtml(code.trimEnd(), { lang, themes: THEMES, defaultColor: 'light-dark()' })

const markdown = new MarkdownIt({ html: true }).use(anchor, {
  // The same anchors as on GitHub, so that the links work in both.
  slugify: (title) => slug(title),
  tabIndex: false,
  permalink: anchor.permalink.headerLink(),
})

export const { escapeHtml } = markdown.utils

const { rules } = markdown.renderer

rules.fence = (tokens, index, _, { sampleFor }) => {
  const { content, info } = tokens[index]
  const language = info.split(' ')[0] || 'text'
  const sample = sampleFor({ language, code: content })
  const playable = sample ? ` data-sample="${sample.link}" data-kind="${sample.kind}"` : ''
  return `<figure class="code" data-language="${language}"${playable}>${highlight(content, language)}</figure>\n`
}

// A wide table scrolls by itself, by keys too.
rules.table_open = () => '<div class="table" tabindex="0"><table>'
rules.table_close = () => '</table></div>'

function followLinks(tokens, path, linkTo) {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = { link_open: 'href', image: 'src' }[token.type]
    const link = name && token.attrGet(name)
    if (!link || /^(\w+:|#)/.test(link)) continue
    const [file, hash] = link.split('#')
    token.attrSet(name, linkTo(posix.join(posix.dirname(path), file)) + (hash ? `#${hash}` : ''))
  }
}

/**
 * A page of the repository as HTML. `linkTo` gives the link to another of its files, and `sampleFor` the link and kind
 * of a sample that can be tried in place.
 */
export function renderMarkdown(text, path, { linkTo, sampleFor }) {
  const tokens = markdown.parse(text, {})
  followLinks(tokens, path, linkTo)
  const headings = tokens.flatMap((token, index) =>
    token.type === 'heading_open'
      ? {
          tag: token.tag,
          id: token.attrGet('id'),
          text: tokens[index + 1].children.map(({ content }) => content).join(''),
        }
      : [],
  )
  return { headings, html: markdown.renderer.render(tokens, markdown.options, { sampleFor }) }
}
