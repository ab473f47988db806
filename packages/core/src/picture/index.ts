export type { PictureColors } from './colors'
export { toDrawing, type Drawing, type DrawingOptions } from './drawing'
export { readPicture, type Picture, type PictureOptions, type Position } from './position'
export { toSvg, type SvgOptions } from './svg'
