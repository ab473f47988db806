import { lazy } from 'react'
import type { Activity } from '../activity'

export const positions: Activity = {
  id: 'positions',
  title: ({ words }) => ({ name: words.positions, about: words.positionText }),
  menu: { group: 'train', emblem: '#.. ##. ###', color: '#8a94a6' },
  Panel: lazy(async () => ({ default: (await import('../../positions/position-panel')).PositionPanel })),
}
