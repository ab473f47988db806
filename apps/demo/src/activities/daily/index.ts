import { lazy } from 'react'
import { translated } from '../../words/translated'
import type { Activity } from '../activity'

export const daily: Activity = {
  id: 'daily',
  title: translated({
    en: { name: 'Daily', about: 'The same pieces for everyone today' },
    'zh-CN': { name: '每日挑战', about: '今天所有人的方块都相同' },
    ja: { name: 'デイリー', about: '今日はみんな同じピース' },
    es: { name: 'Reto diario', about: 'Hoy, las mismas piezas para todos' },
    de: { name: 'Tagesrunde', about: 'Heute dieselben Steine für alle' },
  }),
  menu: { group: 'play', emblem: '#.# ###', color: '#e0a526' },
  needsServer: 'daily',
  View: lazy(() => import('./view')),
}
