import { useState } from 'react'
import { CopyButton } from '../controls/copy-button'
import { Problem } from '../controls/fields'
import { Icon } from '../controls/icon'
import { saveFile } from '../controls/save-file'
import { replaceParameters } from '../link/address'
import { fill, useWords } from '../words/context'
import type { Embedding } from './design'
import { zipFolder } from './folder'
import { FOLDER, hasFiles, leftOutOf, SNIPPETS, type SnippetKind } from './snippets'
import { words as embedWords } from './words'

const KINDS = Object.keys(SNIPPETS) as SnippetKind[]

/** A snippet that names this address would show a visitor nothing. */
const IS_ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)

interface SnippetCardProps {
  embedding: Embedding
  parameters: URLSearchParams
  /** A field is wrong, so `embedding` is not what the fields say. */
  isStale: boolean
}

function FolderButton({ embedding, isStale }: Omit<SnippetCardProps, 'parameters'>) {
  const words = useWords(embedWords)
  const [state, setState] = useState<'busy' | 'failed'>()

  async function download() {
    if (state === 'busy') return
    setState('busy')
    try {
      saveFile(await zipFolder(embedding), `${FOLDER}.zip`)
      setState(undefined)
    } catch {
      setState('failed')
    }
  }

  return (
    <>
      <button type="button" className="button main" disabled={isStale} aria-busy={state === 'busy'} onClick={download}>
        <Icon name="download" />
        <span>{words.download}</span>
      </button>
      <Problem>{state === 'failed' && words.downloadProblem}</Problem>
    </>
  )
}

export function SnippetCard({ embedding, parameters, isStale }: SnippetCardProps) {
  const words = useWords(embedWords)
  const kind = KINDS.find((name) => name === parameters.get('snippet')) ?? (hasFiles(embedding) ? 'folder' : 'script')
  const code = SNIPPETS[kind](embedding)
  const leftOut = leftOutOf(kind, embedding)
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
      <p className="small">{fill(words[`${kind}About`], { folder: FOLDER })}</p>
      {IS_ONLY_HERE && (kind === 'script' || kind === 'iframe') && <p className="small">{words.onlyHere}</p>}
      {leftOut && <p className="warning">{words[leftOut]}</p>}
      {kind === 'folder' && <FolderButton embedding={embedding} isStale={isStale} />}
      {isStale ? (
        <p className="warning">{words.mendFirst}</p>
      ) : (
        <pre lang="en" translate="no">
          <code>{code}</code>
        </pre>
      )}
      <div className="actions">
        <CopyButton
          className={kind === 'folder' ? 'button' : 'button main'}
          icon="copy"
          label={words.copySnippet}
          text={() => code}
          disabled={isStale}
        />
      </div>
    </section>
  )
}
