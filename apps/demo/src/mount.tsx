import '@blocks/react/styles.css'
import { StrictMode, type ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { LanguageProvider } from './words/context'
import { loadFirstLanguage } from './words/languages'

/** Draws a page once its language is there, so that no English flashes by. */
export async function mount(page: ReactNode, languages: (string | null)[]) {
  const language = await loadFirstLanguage(languages)
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <LanguageProvider first={language}>{page}</LanguageProvider>
    </StrictMode>,
  )
}
