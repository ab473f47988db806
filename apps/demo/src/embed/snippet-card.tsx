import { CopyButton } from '../controls/copy-button'
import { Icon } from '../controls/icon'
import { replaceParameters } from '../link/address'
import { fill, useWords } from '../words/context'
import { scriptsOf, SNIPPETS, type Embedding } from './snippets'
import { words as embedWords } from './words'

const KINDS = Object.keys(SNIPPETS) as (keyof typeof SNIPPETS)[]

interface SnippetCardProps {
  embedding: Embedding
  parameters: URLSearchParams
  /** A field is wrong, so the snippet is not what the fields say. */
  isStale: boolean
}

const Download = ({ file, label }: { file: string; label: string }) => (
  <a className="button" href={file} download>
    <Icon name="download" />
    <span>{label}</span>
  </a>
)

export function SnippetCard({ embedding, parameters, isStale }: SnippetCardProps) {
  const words = useWords(embedWords)
  const kind = KINDS.find((name) => name === parameters.get('snippet')) ?? 'script'
  const code = SNIPPETS[kind](embedding)
  const { widget, language } = scriptsOf(embedding)
  const about = [fill(words[`${kind}About`], { file: widget })]
  if (kind === 'script' && language) about.push(fill(words.languageAbout, { file: language }))
  return (
    <section className="card stack">
      <h2 id="snippet">{words.snippet}</h2>
      <div className="segments" role="radiogroup" aria-labelledby="snippet">
        {KINDS.map((name) => (
          <label key={name} className="button">
            <input
              type="radio"
              name="kind"
              checked={name === kind}
              onChange={() => replaceParameters({ snippet: name })}
            />
            <span>{words[name]}</span>
          </label>
        ))}
      </div>
      <p className="small">{about.join(' ')}</p>
      <pre lang="en" translate="no">
        <code>{code}</code>
      </pre>
      <div className="actions">
        <CopyButton
          className="button main"
          icon="copy"
          label={words.copySnippet}
          text={() => code}
          disabled={isStale}
        />
        {kind === 'script' && <Download file={widget} label={words.download} />}
        {kind === 'script' && language && <Download file={language} label={words.downloadLanguage} />}
      </div>
    </section>
  )
}
