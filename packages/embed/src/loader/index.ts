// `blocks.js`. The build writes the call for each tag, since only it knows the names of the files.
import { defineElement } from '../element/define'
import type { Face } from '../element/face'
import { fetchChunks } from './chunks'
import type { Room } from './placeholder'
import { createStandIn, type LazyTag } from './stand-in'

export function offerTag(face: Face, room: Room, files: string[]) {
  const tag: LazyTag = { face, room, fetchCode: () => fetchChunks(files) }
  defineElement({ face, createWidget: (shell) => createStandIn(shell, tag) })
}
