import { useState } from 'react'
import { setToken, tokenIn, useToken } from './base/token'
import { Field } from './controls/field'

export function SignIn() {
  const { wasRefused } = useToken()
  const [typed, setTyped] = useState('')
  return (
    <main className="sign-in">
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault()
          setToken(tokenIn(typed.trim()) ?? typed.trim())
        }}
      >
        <h1 className="brand">
          <img src="admin/icon.svg" alt="" /> Your contests
        </h1>
        <Field
          label="Owner’s token"
          hint="Whoever set the server up has it. It is kept until you close this tab."
          problem={wasRefused && !typed ? 'That is not this server’s token. Check that you have all of it.' : undefined}
        >
          {(attributes) => (
            <input
              {...attributes}
              type="password"
              autoComplete="current-password"
              required
              autoFocus
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
        <button className="main">Sign in</button>
      </form>
    </main>
  )
}
