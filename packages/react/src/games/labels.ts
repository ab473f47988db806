import type { en } from '../labels/en'

/** Every word that is shown or spoken. `{name}` stands for a value. One that is left out is English. */
export type Labels = Partial<typeof en>

export interface Labelled {
  /** Your own words, or a translation from `@blocks/react/labels/*`. */
  labels?: Labels
}
