import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react'
import { keepLanguageInAddress } from '../link/address'
import { ENGLISH, languageOfTab, LANGUAGES, rememberLanguage, type Language, type Tag } from './languages'
import type { Translated } from './translated'

const LanguageContext = createContext<Language & { choose(tag: Tag): Promise<void> }>({ ...ENGLISH, async choose() {} })

export const useLanguage = () => useContext(LanguageContext)

/** An activity's own words, in the page's language. */
export const useWords = <Words,>(words: Translated<Words>) => words(useLanguage())

interface ProviderProps {
  first: Language
  /** False where the site around the page chooses the language. */
  isVisitors: boolean
  children: ReactNode
}

export function LanguageProvider({ first, isVisitors, children }: ProviderProps) {
  const [language, setLanguage] = useState(first)
  useEffect(() => void (document.documentElement.lang = language.labels.locale), [language])

  const value = useMemo(() => {
    async function choose(tag: Tag) {
      setLanguage(await LANGUAGES[tag].load())
      rememberLanguage(tag)
      keepLanguageInAddress(tag)
    }
    return { ...language, choose }
  }, [language])

  // A page that the browser kept alive may have missed a choice that was made on another.
  useEffect(() => {
    function catchUp({ persisted }: PageTransitionEvent) {
      const tag = persisted && languageOfTab()
      if (tag) value.choose(tag).catch(() => {})
    }
    if (!isVisitors) return
    addEventListener('pageshow', catchUp)
    return () => removeEventListener('pageshow', catchUp)
  }, [value, isVisitors])

  return <LanguageContext value={value}>{children}</LanguageContext>
}

export const fill = (text: string, values: Record<string, number | string> = {}) =>
  text.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole))
