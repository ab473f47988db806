import { linkTo } from '../../link/write-link'
import { scriptAddress } from '../../scripts'

// Both take the text of `encodePuzzle`, which needs no escapes.

export const linkToPuzzle = (text: string) => `${linkTo({})}?puzzle=${text}`

export const snippetOf = (text: string) => `<script src="${scriptAddress('blocks-game.js')}" defer></script>
<blocks-game puzzle="${text}"
  style="display: block; width: 360px; max-width: 100%; height: 480px"></blocks-game>`
