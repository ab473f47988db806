import { lazy } from 'react'
import { translated } from '../../words/translated'
import type { Activity } from '../activity'

export const EditorPanel = lazy(() => import('./panel'))

export const editor: Activity = {
  id: 'editor',
  title: translated({
    en: { name: 'Editor', about: 'Make a puzzle, or paste a position' },
    'zh-CN': { name: '编辑器', about: '自己出题，或粘贴局面' },
    ja: { name: 'エディター', about: '問題を作る、盤面を貼り付ける' },
    es: { name: 'Editor', about: 'Crea un puzle o pega una posición' },
    de: { name: 'Editor', about: 'Aufgaben bauen, Stellungen einfügen' },
  }),
  menu: { group: 'train', emblem: '#.. ##. ###', color: '#8a94a6' },
  Panel: EditorPanel,
}
