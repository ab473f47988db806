import '@blocks/react/styles.css'
import { StrictMode, type ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { ARRIVAL, correctAddress, keepLanguageInAddress } from './link/address'
import { withoutLeftovers } from './link/leftovers'
import { LanguageProvider } from './words/context'
import { languageOfTab, loadFirstLanguage, visitorsLanguages } from './words/languages'

/** Draws a page once its language is there, so that no English flashes by. `isVisitors` says who chooses that. */
export async function mount(page: ReactNode, { isVisitors }: { isVisitors: boolean }) {
  // A frame's address is in its site's markup, and not in a sentence.
  if (isVisitors && ARRIVAL === 'navigate') correctAddress(withoutLeftovers(location.href))
  const chosenSince = isVisitors && ARRIVAL === 'back_forward' && languageOfTab()
  if (chosenSince) keepLanguageInAddress(chosenSince)
  const language = await loadFirstLanguage(isVisitors ? visitorsLanguages() : [])
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <LanguageProvider first={language} isVisitors={isVisitors}>
        {page}
      </LanguageProvider>
    </StrictMode>,
  )
}
