import { useState } from 'react'
import { send } from '../base/server'
import { Field, Options } from '../controls/field'
import { useAction } from '../controls/notices'
import { Question } from '../controls/question'

const AMOUNTS = { 10: 'The first 10', 100: 'The first 100', 1000: 'The first 1,000', all: 'Everyone' }

/** A link cannot carry the token in a header, so the file is fetched and then handed over. */
async function download(board: string, period: string, limit?: number) {
  const response = await send('GET /boards/:board.csv', { board, query: { period, limit } })
  const href = URL.createObjectURL(await response.blob())
  Object.assign(document.createElement('a'), { href, download: `${board}-${period}.csv` }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function Export({ board, period, isFinal }: { board: string; period: string; isFinal: boolean }) {
  const [isAsking, setAsking] = useState(false)
  const [amount, setAmount] = useState('all')
  const { mutate, isPending } = useAction()
  const run = () => download(board, period, Number(amount) || undefined)
  return (
    <>
      <button aria-disabled={isPending} onClick={() => setAsking(!isPending)}>
        {isPending ? 'Exporting…' : 'Export'}
      </button>
      {isAsking && (
        <Question
          title="Export the table"
          yes="Download"
          onYes={() => mutate({ run, done: 'The file is among your downloads.' })}
          onClose={() => setAsking(false)}
        >
          <p>
            A file for a spreadsheet, with names, results, contacts and codes.
            {!isFinal && ' This table is not final, so its winners may still change.'}
          </p>
          <Field label="Players">
            {(attributes) => (
              <select {...attributes} value={amount} onChange={({ target }) => setAmount(target.value)}>
                <Options of={AMOUNTS} />
              </select>
            )}
          </Field>
        </Question>
      )}
    </>
  )
}
