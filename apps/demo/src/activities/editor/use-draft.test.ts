import { encodePuzzle } from '@blocks/core/puzzle'
import { act, renderHook } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { readStored, writeStored } from '../../stored'

const PUZZLE = { board: 'GGG....GGG', queue: 'I', goal: { lines: 1 } }

beforeEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()))

/** Opens the editor on a page that is loaded anew, takes the steps, and gives the queue that it then shows. */
async function visit(puzzle, ...steps) {
  vi.resetModules()
  const { useDraft } = await import('./use-draft')
  const { result, unmount } = renderHook(() => useDraft(puzzle, true))
  for (const step of steps) act(() => void step(result.current))
  unmount()
  return result.current.draft.queue
}
const type = (queue) => (editor) => editor.edit({ queue })
const undo = (editor) => editor.undo()
const tryIt = (editor) => editor.markTried(encodePuzzle(PUZZLE))

test('Edit resumes unfinished changes, and Undo gives the puzzle back', async () => {
  await visit(PUZZLE, type('TSZ'))
  expect([await visit(PUZZLE), await visit()]).toEqual(['TSZ', 'TSZ'])
  expect(await visit(PUZZLE, undo)).toBe('I')
})

test('a draft that was tried belongs to its puzzle, until it is started over', async () => {
  await visit(undefined, type('I'), tryIt)
  await visit(undefined, type('IO'))
  expect(await visit(PUZZLE)).toBe('IO')
  await visit(undefined, (editor) => editor.startOver(), type('L'))
  expect(await visit(PUZZLE)).toBe('I')
})

test.each([
  ['looked at', []],
  ['tried', [tryIt]],
  ['changed and changed back', [type('T'), undo]],
])('a puzzle that is only %s leaves the draft alone', async (_, steps) => {
  await visit(undefined, type('LJ'))
  expect(await visit(PUZZLE, ...steps)).toBe('I')
  expect(await visit()).toBe('LJ')
})

test('the draft that a changed puzzle replaced is still there for Undo', async () => {
  await visit(undefined, type('LJ'))
  await visit(PUZZLE, type('T'), type('TS'))
  await visit(undefined, type('TSZ'))
  expect(await visit(undefined, undo)).toBe('LJ')
})

test('opening the editor leaves the later draft of another tab alone', async () => {
  await visit(undefined, type('LJ'))
  writeStored('editor:1', 'later')
  expect(await visit()).toBe('LJ')
  expect(readStored('editor:1')).toBe('later')
})
