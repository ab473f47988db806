import { useState } from 'react'
import { CopyButton } from '../controls/copy-button'
import { Icon } from '../controls/icon'
import { useLanguage } from '../words/context'
import { SNIPPETS, type Embedding } from './snippets'

type Kind = keyof typeof SNIPPETS

export function SnippetCard({ embedding }: { embedding: Embedding }) {
  const { words } = useLanguage()
  const [kind, setKind] = useState<Kind>('script')
  const code = SNIPPETS[kind](embedding)
  return (
    <section className="card stack">
      <h2 id="snippet">{words.snippet}</h2>
      <div className="segments" role="radiogroup" aria-labelledby="snippet">
        {(Object.keys(SNIPPETS) as Kind[]).map((name) => (
          <label key={name} className="button">
            <input type="radio" name="kind" checked={name === kind} onChange={() => setKind(name)} />
            {words[name]}
          </label>
        ))}
      </div>
      <p className="small">{words[`${kind}About`]}</p>
      <pre lang="en">
        <code>{code}</code>
      </pre>
      <div className="actions">
        <CopyButton className="button main" icon="copy" label={words.copySnippet} text={() => code} />
        <a className="button" href="blocks-game.js" download>
          <Icon name="download" />
          {words.download}
        </a>
      </div>
    </section>
  )
}
