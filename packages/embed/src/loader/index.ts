// `blocks.js`. The build writes the calls of these two, since only it knows the names of the files.
import type { Labels } from '@blocks/react'
import { defineElement } from '../element/define'
import type { Face } from '../element/face'
import { registry } from '../element/registry'
import { fetchChunks } from './chunks'
import type { Room } from './placeholder'
import { createStandIn, type LazyTag } from './stand-in'

export function offerTag(face: Face, room: Room, files: string[]) {
  const tag: LazyTag = { face, room, fetchCode: () => fetchChunks(files) }
  defineElement({ face, createWidget: (shell) => createStandIn(shell, tag) })
}

export function offerLanguage(locale: string, files: string[]) {
  registry.offered.set(locale, () => fetchChunks<Record<string, Labels>>(files))
}
