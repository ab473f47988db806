import { useState } from 'react'
import type { NamePolicy } from '../base/api'
import { useAnswer } from '../base/queries'
import { ask } from '../base/server'
import { Check, Field } from '../controls/field'
import { Card, Loaded } from '../controls/layout'
import { ActionButton } from '../controls/notices'

function PolicyForm({ file, ...saved }: NamePolicy & { file: NamePolicy }) {
  const [words, setWords] = useState(saved.words.join('\n'))
  const [holdAll, setHoldAll] = useState(saved.holdAll)
  return (
    <>
      <Field
        label="Your own words"
        hint="One on each line. A name that has one is held, besides those with a rude English word."
      >
        {(attributes) => (
          <textarea {...attributes} rows={4} value={words} onChange={({ target }) => setWords(target.value)} />
        )}
      </Field>
      {file.words.length > 0 && (
        <p className="hint">
          The configuration file adds: <bdi>{file.words.join(', ')}</bdi>
        </p>
      )}
      {file.holdAll ? (
        <p className="hint">The configuration file holds every name until you allow it.</p>
      ) : (
        <Check label="Hold every name until I allow it" checked={holdAll} onChange={setHoldAll} />
      )}
      <ActionButton
        kind="main"
        run={() => ask('PUT /names', { body: { words, holdAll } })}
        undo={() => ask('PUT /names', { body: saved })}
        done="Saved, for earlier names too."
      >
        Save
      </ActionButton>
    </>
  )
}

export function Policy() {
  return (
    <Card title="Which names are held">
      <Loaded query={useAnswer('GET /names')}>
        {(policy) => <PolicyForm key={JSON.stringify(policy)} {...policy} />}
      </Loaded>
    </Card>
  )
}
