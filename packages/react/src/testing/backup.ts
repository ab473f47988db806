import { fireEvent, screen } from '@testing-library/react'
import { vi } from 'vitest'
import { all, click } from './page'

/** Clicks the button that saves, and gives the file. */
export function saveFile() {
  const address = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file')
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {})
  click('Save to a file')
  return address.mock.lastCall[0]
}

/** Picks a file, and gives what the screen then says. */
export async function loadFile(content) {
  vi.useRealTimers()
  const files = [content instanceof Blob ? content : new Blob([content])]
  fireEvent.change(all('[type=file]')[0], { target: { files } })
  const { textContent } = await screen.findByRole('alert')
  vi.useFakeTimers()
  return textContent
}
