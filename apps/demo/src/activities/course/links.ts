import type { Lesson } from './puzzles'

export const LINK_TO_COURSE = '?play=puzzles'

export const linkToLesson = ({ id }: Lesson) => `${LINK_TO_COURSE}&lesson=${id}`
