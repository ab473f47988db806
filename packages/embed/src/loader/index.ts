// `blocks.js`. The build writes the call for each tag, since only it knows the names of the files.
import type { Face } from '../element/face'
import { createClass } from '../element/shell'
import { fetchChunks } from './chunks'
import type { Room } from './placeholder'
import { createStandIn, type LazyTag } from './stand-in'

export function offerTag(face: Face, room: Room, files: string[]) {
  if (customElements.get(face.tag)) return
  const tag: LazyTag = { face, room, fetchCode: () => fetchChunks(files) }
  customElements.define(
    face.tag,
    createClass(face, (shell) => createStandIn(shell, tag)),
  )
}
