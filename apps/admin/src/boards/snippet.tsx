import { useRef } from 'react'
import { serverAddress } from '../base/server'
import { Card } from '../controls/layout'
import { ActionButton } from '../controls/notices'

const snippetOf = (server: string, board: string) =>
  `<script type="module" src="${server}blocks/blocks.js"></script>
<blocks-game server="${server.slice(0, -1)}" leaderboard="${board}" style="display: block; height: 600px"></blocks-game>`

export function Snippet({ board }: { board: string }) {
  const box = useRef<HTMLTextAreaElement>(null)
  const snippet = snippetOf(serverAddress(), board)

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet)
    } catch {
      box.current!.select()
      throw new Error('The browser does not let this page copy. The snippet is selected: copy it yourself.')
    }
  }

  return (
    <Card title="Put it on your site">
      <p className="hint">Paste this where the game should be. In WordPress, use a Custom HTML block.</p>
      <textarea ref={box} className="code" aria-label="Snippet" readOnly rows={6} value={snippet} />
      <ActionButton kind="main" run={copy} done="The snippet is copied.">
        Copy snippet
      </ActionButton>
    </Card>
  )
}
