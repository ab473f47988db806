import { readFumen, writeFumen } from '@blocks/core/fumen'
import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, test, vi } from 'vitest'
import { startOf } from '../features/diagram/start'
import { readSteps } from '../features/diagram/read'
import { de } from '../labels/de'
import { Diagram } from './diagram'

afterEach(cleanup)

const BOARD = 'GGG....GGG\nGGTTTGGGGG'
const flatI = (y) => ({ kind: 'I', cells: [3, 4, 5, 6].map((x) => ({ x, y })) })
const LESSON = writeFumen([
  { field: 'GGG....GGG', piece: flatI(0), comment: '<b>Drop</b> the I' },
  { field: 'GGGIIIIGGG', comment: 'The row is full' },
  { field: '', comment: '#Q=[S](T)O and gone' },
])

/** The well, top row first. An outline is a small letter. */
const drawn = () =>
  [...document.querySelectorAll('.blocks-diagram-well .blocks-row')].map((row) =>
    [...row.children].map(({ dataset }) => dataset.kind ?? dataset.tint?.toLowerCase() ?? '.').join(''),
  )
const press = (name) => fireEvent.click(screen.getByRole('button', { name }))

test('a diagram draws its picture, and describes it', () => {
  render(<Diagram board={BOARD} outline="T" next="TI" hold="S" label="A slot" />)
  expect(drawn()).toEqual(['GGG....GGG', 'GGtttGGGGG'])
  expect(screen.getByRole('img').getAttribute('aria-label')).toBe(
    'A slot – Diagram, 10 wide and 2 tall. Hold: S. Next: T, I. Row 2: 3 garbage, 4 empty, 3 garbage. ' +
      'Row 1: 2 garbage, 3 T outlined, 5 garbage.',
  )
})

test('a server draws a diagram and given pages, with no style or block that a paragraph could not hold', () => {
  const html = renderToString(
    <p>
      <Diagram>{BOARD}</Diagram>
      <Diagram pages={readFumen(LESSON)} page={2} playable />
    </p>,
  )
  expect(html.match(/data-kind="[TI]"/g)).toHaveLength(7)
  expect(html).not.toMatch(/<div|style=/)
})

test.each([
  [{ board: 'GG?' }, '"?"'],
  [{ board: BOARD, theme: 'pink' }, 'theme must be'],
  [{ fumen: LESSON.slice(0, 12) }, 'cut off'],
  [{ fumen: LESSON, page: 4 }, 'from 1 to 3'],
])('a bad value gives a message in place: %#', async (props, cause) => {
  render(<Diagram {...props} labels={de} />)
  const { textContent } = await screen.findByRole('alert')
  expect(textContent).toContain(de.diagramFault)
  expect(textContent).toContain(cause)
})

test('a lesson steps by buttons and by its own keys, at one height, and its comments stay text', async () => {
  const onPage = vi.fn()
  render(<Diagram fumen={LESSON} onPage={onPage} />)
  await screen.findByText('<b>Drop</b> the I')
  expect(document.querySelectorAll('[data-active]')).toHaveLength(4)

  press('Previous page')
  press('Next page')
  expect(drawn()).toEqual(['..........', 'GGGIIIIGGG'])
  expect(fireEvent.keyDown(document.body, { key: 'ArrowRight' })).toBe(true)
  expect(fireEvent.keyDown(screen.getByRole('group'), { key: 'ArrowDown' })).toBe(true)
  expect(fireEvent.keyDown(screen.getByRole('group'), { key: 'ArrowRight' })).toBe(false)
  expect(onPage.mock.calls).toEqual([[2], [3]])
  expect(document.querySelector('[dir=auto]').textContent).toBe('and gone')
  expect(screen.getByRole('img').getAttribute('aria-label')).toContain('Hold: S. Next: T, O.')
})

test('a playable diagram opens as a game that stores nothing, and closes again', async () => {
  localStorage.clear()
  render(<Diagram board={BOARD} next="I" playable />)
  press('Play from here')
  await vi.waitFor(() => expect(document.querySelector('.blocks-well')).not.toBeNull(), 20_000)
  press('Back to the diagram')
  expect(drawn()).toHaveLength(2)
  expect(localStorage.length).toBe(0)
}, 30_000)

test.each([
  [{ board: 'GGG....GGG GGTTTGGGGG', next: 'IO', hold: 'S' }, 'GGG....GGG', 'ISO'],
  [{ board: 'GTTTGGGGGG GGTGGGGGGA', outline: 'T' }, 'G...GGGGGG\nGG.GGGGGGG', 'T'],
  [{ pages: readFumen(LESSON) }, 'GGG....GGG', 'I'],
])('its game starts without full rows, outlines or the piece: %#', (content, board, queue) => {
  const [step] = readSteps(content)
  expect(startOf(step.picture, undefined, step.queue)).toMatchObject({ board, queue })
})
