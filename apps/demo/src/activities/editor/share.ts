import { linkTo } from '../../link/write-link'

// Both take the text of `encodePuzzle`, which needs no escapes.

export const linkToPuzzle = (text: string) => `${linkTo({})}?puzzle=${text}`

export const snippetOf = (text: string) => `<script src="blocks-game.js"></script>
<blocks-game puzzle="${text}"
  style="width: 360px; max-width: 100%; height: 480px"></blocks-game>`
