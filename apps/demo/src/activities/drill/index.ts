import { translated } from '../../words/translated'
import type { Activity } from '../activity'
import { SoloView } from '../solo/view'

export const drill: Activity = {
  id: 'drill',
  title: translated({
    en: { name: 'Finesse', about: 'Place each piece in the fewest keys' },
    'zh-CN': { name: '极简操作', about: '用最少的按键放置每个方块' },
    ja: { name: '最適化', about: '最少のキーでピースを置く' },
    es: { name: 'Finesse', about: 'Cada pieza con el mínimo de teclas' },
    de: { name: 'Finesse', about: 'Jeder Stein mit wenigsten Tasten' },
  }),
  menu: { group: 'train', emblem: '#. ## .#', color: '#e06bb5' },
  parameters: { mode: 'zen', drill: 'true' },
  claims: ({ props }) => !!props.drill && props.mode === 'zen',
  View: SoloView,
}
