import type { BlocksGameProps, BlocksMatchProps } from '@blocks/react'
import { readWhole } from '../controls/typed'
import type { LinkProps } from '../link/read-link'
import { matchIdIn } from '../link/read-match'
import { kebabCase } from '../link/write-link'
import { MODE_NAMES, OPENING_MODE } from '../modes'
import { FIELD_NAMES, readForm, type Form } from '../setup/form'
import { matchLanguage, type Tag } from '../words/languages'
import { brandIn, themeUnder, unreadColorIn, type Brand } from './brand'
import type { Draft } from './draft'
import { hasCellPictures } from './files'
import { readMatchDesign } from './match-design'
import { readOwn, type Own } from './own'

type GameProps = LinkProps &
  Pick<BlocksGameProps, 'leaderboard' | 'figures' | 'toolbar'> &
  Pick<BlocksMatchProps, 'opponent' | 'server' | 'level' | 'firstTo'>

/** A game to put on a site. */
export interface Embedding {
  /** With an `opponent` it is a match. */
  readonly game: GameProps
  /** Where a leaderboard decides the rules, the game that the fields describe. */
  readonly unranked?: GameProps
  /** In pixels. */
  readonly width: number
  readonly height: number
  /** Default English. */
  readonly language?: Tag
  readonly brand?: Brand
  readonly own?: Own
  readonly files?: Draft['files']
}

/** The figures and the tools on offer. */
export const SHOWN = {
  figures: ['score', 'lines', 'level', 'timeLeft', 'time', 'best'],
  toolbar: ['pause', 'restart', 'sound', 'help', 'settings', 'fullScreen', 'leaderboard'],
} as const

function namesIn<Name extends string>(text: string | null, offered: readonly Name[]) {
  const names = [...new Set(text?.split(','))].flatMap((typed) => offered.filter((name) => name === typed))
  return names.length ? names : undefined
}

/** Without what a leaderboard decides. */
function ranked(game: GameProps, board: Own['board']): GameProps {
  const { mode, options, rules, seed, drill, ...others } = game
  return { ...board, ...others }
}

export const SIDE = { least: 200, most: 2000 }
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
 * to a colleague brings the same page; the draft holds the rest. There is no `embedding` while a field is wrong.
 */
export function readDesign(parameters: URLSearchParams, pageLanguage: Tag, draft: Partial<Draft> = {}) {
  const { texts = {}, files = {} } = draft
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
  const figures = namesIn(parameters.get('figures'), SHOWN.figures)
  const toolbar = namesIn(parameters.get('toolbar'), SHOWN.toolbar)
  const { own, faults: textFaults } = readOwn(texts, !!match)
  const unreadColor = unreadColorIn(parameters)
  // A mode's own theme may draw a pattern over each cell, and so over its picture.
  const themeForPictures = hasCellPictures(files) ? 'auto' : undefined

  const game: GameProps | undefined = props && {
    ...props,
    theme: props.theme ?? (brand ? themeUnder(brand) : themeForPictures),
    // The colours were checked on one theme.
    ...(brand && { lock: ['theme'] as const }),
    ...(autoplay && { autoplay }),
    ...(hideSettings && { hideSettings }),
    ...(figures && { figures }),
    ...(toolbar && { toolbar }),
  }
  const played = game && (own.board ? { game: ranked(game, own.board), unranked: game } : { game })
  const isRead = !unreadColor && !Object.keys(textFaults).length
  const embedding: Embedding | undefined =
    played && isRead && width.pixels && height.pixels
      ? { ...played, width: width.pixels, height: height.pixels, language, brand, own, files }
      : undefined
  return {
    match,
    form,
    fault,
    width,
    height,
    language,
    brand,
    unreadColor,
    autoplay,
    hideSettings,
    figures,
    toolbar,
    textFaults,
    embedding,
  }
}

export type Design = ReturnType<typeof readDesign>
