import { readWhole } from '../controls/typed'
import { matchIdIn } from '../link/read-match'
import { kebabCase } from '../link/write-link'
import { MODE_NAMES, OPENING_MODE } from '../modes'
import { FIELD_NAMES, readForm, type Form } from '../setup/form'
import { matchLanguage, type Tag } from '../words/languages'
import { brandIn, themeUnder } from './brand'
import { readMatchDesign } from './match-design'
import type { Embedding } from './snippets'

export const SIDE = { least: 240, most: 2000 }
const FIRST_BOX = { width: 360, height: 560 }
const FIRST_BOX_FOR_TWO = { width: 680, height: 480 }

/** A side of the box as it was typed, and in pixels if that is a size. */
function sideIn(parameters: URLSearchParams, side: 'width' | 'height') {
  const first = matchIdIn(parameters) === 'local' ? FIRST_BOX_FOR_TWO : FIRST_BOX
  const text = parameters.get(`box-${side}`) ?? String(first[side])
  const pixels = readWhole(text, 'px')
  return { text, pixels: pixels >= SIDE.least && pixels <= SIDE.most ? pixels : undefined }
}

/**
 * All that is chosen on the Embed page. Its address holds each field as it was typed, so that a reload, Back or a link
 * to a colleague brings the same page. There is no `embedding` while a field is wrong.
 */
export function readDesign(parameters: URLSearchParams, pageLanguage: Tag) {
  const typed = FIELD_NAMES.flatMap((name) => {
    const text = parameters.get(kebabCase(name))
    return text === null ? [] : [[name, text]]
  })
  const changes = Object.fromEntries(typed)
  const match = matchIdIn(parameters)
  const solo: Form = { mode: MODE_NAMES.find((name) => name === parameters.get('mode')) ?? OPENING_MODE, changes }
  const { form, props, fault } = match ? readMatchDesign(match, changes, parameters) : { form: solo, ...readForm(solo) }
  const [width, height] = [sideIn(parameters, 'width'), sideIn(parameters, 'height')]
  const language = matchLanguage(parameters.get('game-lang')) ?? pageLanguage
  const brand = brandIn(parameters)
  const autoplay = !match && parameters.has('autoplay')
  const hideSettings = parameters.has('hide-settings')

  const game = props && {
    ...props,
    theme: props.theme ?? (brand && themeUnder(brand)),
    // The colours were checked on one theme.
    ...(brand && { lock: ['theme'] as const }),
    ...(autoplay && { autoplay }),
    ...(hideSettings && { hideSettings }),
  }
  const embedding: Embedding | undefined =
    game && width.pixels && height.pixels
      ? { game, width: width.pixels, height: height.pixels, language, brand }
      : undefined
  return { match, form, fault, width, height, language, brand, autoplay, hideSettings, embedding }
}

export type Design = ReturnType<typeof readDesign>
