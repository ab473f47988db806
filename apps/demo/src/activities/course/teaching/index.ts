import { matchLanguage, type Tag } from '../../../words/languages'
import type { Translated } from '../../../words/translated'
import type { LessonId } from '../puzzles'
import { de } from './de'
import { en } from './en'
import { es } from './es'
import { ja } from './ja'
import { zhCN } from './zh-CN'

/** Each puzzle's name, and the sentence that teaches it. All but English are model-translated. */
export type Teaching = Record<LessonId, readonly [title: string, text: string]>

export const TEACHING: Record<Tag, Teaching> = { en, 'zh-CN': zhCN, ja, es, de }

export const teaching: Translated<Teaching> = ({ labels }) => TEACHING[matchLanguage(labels.locale) ?? 'en']
