import { lazy } from 'react'
import { readMatchParameters } from '../../link/read-match'
import { inFragment } from '../../link/read-replay'
import { translated } from '../../words/translated'
import type { Activity } from '../activity'

const match: Pick<Activity, 'View' | 'problemsOf'> = {
  View: lazy(() => import('./view')),
  problemsOf: ({ url }) => readMatchParameters(url.searchParams).problems,
}

export const versusBot: Activity = {
  id: 'versus',
  title: translated({
    en: { name: 'The bot', about: 'Trade garbage with it, at ten levels' },
    'zh-CN': { name: '人机对战', about: '互送垃圾行，共十个等级' },
    ja: { name: 'ボット戦', about: '10 段階の強さと火力勝負' },
    es: { name: 'El bot', about: 'Un duelo de basura, en diez niveles' },
    de: { name: 'Der Bot', about: 'Müllreihen hin und her, in zehn Stufen' },
  }),
  menu: { group: 'versus', emblem: '#.# ###', color: '#e5534b' },
  ...match,
}

export const versusLocal: Activity = {
  id: 'local',
  title: translated({
    en: { name: 'Two players', about: 'Share a keyboard, or use gamepads' },
    'zh-CN': { name: '双人对战', about: '共用一个键盘，或使用手柄' },
    ja: { name: 'ふたりで', about: '1 つのキーボードかゲームパッドで' },
    es: { name: 'A dos', about: 'En un teclado o con mandos' },
    de: { name: 'Zu zweit', about: 'An einer Tastatur oder mit Gamepads' },
  }),
  menu: { group: 'versus', emblem: '#..# #..#', color: '#3fa7e0' },
  ...match,
}

export const versusOnline: Activity = {
  id: 'online',
  title: translated({
    en: { name: 'Online', about: 'A friend by link, or a quick match' },
    'zh-CN': { name: '在线对战', about: '用链接邀请朋友，或快速匹配' },
    ja: { name: 'オンライン', about: 'リンクで友だちと、またはクイック対戦' },
    es: { name: 'En línea', about: 'Con un enlace, o una partida rápida' },
    de: { name: 'Online', about: 'Per Link einladen oder schnell spielen' },
  }),
  menu: { group: 'versus', emblem: '.#. ### .#.', color: '#2fb380' },
  needsServer: 'online',
  ...match,
}

/** A round that someone shared. */
export const round: Activity = {
  id: 'round',
  title: ({ labels }) => ({ name: labels.replay }),
  claims: ({ url }) => inFragment(url, 'match') !== undefined,
  ...match,
}
