import { lazy } from 'react'
import { translated } from '../../words/translated'
import type { Activity } from '../activity'

export const course: Activity = {
  id: 'puzzles',
  title: translated({
    en: { name: 'Puzzles', about: 'From a first line to perfect clears' },
    'zh-CN': { name: '谜题', about: '从第一行学到全消' },
    ja: { name: 'パズル', about: '最初の 1 ラインからパーフェクトまで' },
    es: { name: 'Puzles', about: 'De una línea a la limpieza total' },
    de: { name: 'Rätsel', about: 'Von der ersten Reihe bis „alles leer“' },
  }),
  menu: { group: 'train', emblem: '### .#.', color: '#a864e0' },
  claims: ({ url }) => url.searchParams.has('puzzle'),
  View: lazy(() => import('./view')),
}
