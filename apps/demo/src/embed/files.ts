import type { Sounds } from '@blocks/react'

// The pictures and sounds that a site owner can choose, and their checks.

export const PIECE_PICTURES = ['i', 'o', 't', 's', 'z', 'j', 'l'] as const
export const MAIN_PICTURES = ['logo', 'piece', 'well', 'body'] as const

/** Each sound, with the cues that it stands in for. A later one wins. */
export const SOUND_CUES = {
  move: ['move'],
  rotate: ['rotate'],
  hold: ['hold'],
  lock: ['lock'],
  clear: ['clear1', 'clear2', 'clear3', 'clear4'],
  clear4: ['clear4'],
  levelUp: ['levelUp', 'stageComplete'],
  end: ['won', 'lost'],
} as const satisfies Record<string, readonly (keyof Sounds)[]>

export const SOUNDS = Object.keys(SOUND_CUES) as (keyof typeof SOUND_CUES)[]

export const FILE_NAMES = [...MAIN_PICTURES, ...PIECE_PICTURES, ...SOUNDS, 'music'] as const
export type FileName = (typeof FILE_NAMES)[number]

/** Something for each file that is chosen: the file, or its address. */
export type ByFile<Value> = { readonly [Name in FileName]?: Value }

export const kindOf = (name: FileName) =>
  name === 'music' ? 'music' : SOUNDS.some((sound) => sound === name) ? 'sound' : 'picture'

/** The game would leave out a sound or a picture past these. */
export const LIMITS = { megabytes: { picture: 2, sound: 2, music: 10 }, pixels: 4096, seconds: 10 }

const PICTURE_TYPES: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
  'image/gif': 'gif',
  'image/svg+xml': 'svg',
  'image/avif': 'avif',
}

const SOUND_ENDINGS = ['mp3', 'wav', 'm4a', 'aac', 'ogg', 'oga', 'opus', 'flac']

export const ACCEPTED = {
  picture: Object.keys(PICTURE_TYPES).join(),
  audio: ['audio/*', ...SOUND_ENDINGS.map((ending) => `.${ending}`)].join(),
}

/** What a file is called in the folder. Nothing of its own name goes there. */
export function pathOf(name: FileName, file: File) {
  if (kindOf(name) === 'picture') return `pictures/${name}.${PICTURE_TYPES[file.type]}`
  return `${name}.${SOUND_ENDINGS.find((ending) => file.name.toLowerCase().endsWith(`.${ending}`)) ?? 'mp3'}`
}

export type FileFault = 'tooLarge' | 'notPicture' | 'tooManyPixels' | 'notSound' | 'tooLong'

async function opens(element: HTMLImageElement | HTMLAudioElement, file: File) {
  element.src = URL.createObjectURL(file)
  const hasOpened = await new Promise<boolean>((settle) => {
    element.onload = element.onloadedmetadata = () => settle(true)
    element.onerror = () => settle(false)
  })
  URL.revokeObjectURL(element.src)
  return hasOpened
}

const CHECKS: Record<ReturnType<typeof kindOf>, (file: File) => Promise<FileFault | undefined>> = {
  async picture(file) {
    const image = new Image()
    if (!PICTURE_TYPES[file.type] || !(await opens(image, file))) return 'notPicture'
    if (Math.max(image.naturalWidth, image.naturalHeight) > LIMITS.pixels) return 'tooManyPixels'
  },
  sound: async (file) =>
    new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer()).then(
      ({ duration }) => (duration > LIMITS.seconds ? 'tooLong' : undefined),
      () => 'notSound',
    ),
  music: async (file) =>
    (await opens(Object.assign(new Audio(), { preload: 'metadata' }), file)) ? undefined : 'notSound',
}

/** A copy of a chosen file, which outlasts a change to the one on the disk; or else why it cannot be used. */
export async function takeFile(name: FileName, chosen: File): Promise<File | FileFault> {
  const kind = kindOf(name)
  if (chosen.size > LIMITS.megabytes[kind] * 1e6) return 'tooLarge'
  const bytes = await chosen.arrayBuffer().catch(() => '')
  const file = new File([bytes], chosen.name, { type: chosen.type })
  return (await CHECKS[kind](file)) ?? file
}

export function pictureVariables(addresses: ByFile<string>): Record<string, string> {
  const chosen = [...MAIN_PICTURES, ...PIECE_PICTURES].filter((name) => name !== 'logo' && addresses[name])
  const pictures = Object.fromEntries(chosen.map((name) => [`--blocks-${name}-image`, `url(${addresses[name]})`]))
  const asTheirPictures = { '--blocks-image-ground': 'transparent', '--blocks-cell-shadow': 'none' }
  return { ...pictures, ...(hasCellPictures(addresses) && asTheirPictures) }
}

export const hasCellPictures = (files: ByFile<unknown>) => !!files.piece || PIECE_PICTURES.some((name) => files[name])

export const soundsOf = (addresses: ByFile<string>): Sounds =>
  Object.fromEntries(
    SOUNDS.flatMap((name) => (addresses[name] ? SOUND_CUES[name].map((cue) => [cue, addresses[name]]) : [])),
  )
