import type { FeatureList } from '../parts/provide'
import type { Feature as Inside } from '../runtime/feature'

declare const opaque: unique symbol

/** Something that adds to a game, from `@blocks/react/features`. What it holds is private. */
export interface Feature {
  readonly [opaque]: true
}

export interface Featured {
  /** Features from `@blocks/react/features`. They can be written inline, and `false` stands for none. */
  features?: readonly (Feature | false | null | undefined)[]
}

export const seal = (feature: Inside) => feature as unknown as Feature

export const unseal = (features: Featured['features']) => features as FeatureList | undefined

/** Our features, and then the host's, which take the place of any of the same name. */
export const joined = (ours: FeatureList, hosts: Featured['features'] = []) => [
  ...ours.map((feature) => feature && seal(feature)),
  ...hosts,
]
