import { matchLanguage, type Language, type Tag } from './languages'

/** Words that depend on the page's language. `useWords` reads them. */
export type Translated<Words> = (language: Language) => Words

/** An activity's words in every language. English says which there are, and `{name}` stands for a value. */
export const translated =
  <Words extends Record<string, string>>(
    table: { en: Words } & Record<Exclude<Tag, 'en'>, NoInfer<Words>>,
  ): Translated<Words> =>
  ({ labels }) =>
    table[matchLanguage(labels.locale) ?? 'en']
