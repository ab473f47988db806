import { translated } from '../../words/translated'

export const words = translated({
  en: { length: 'Length', goalLines: '{count} lines', digRows: '{count} rows' },
  'zh-CN': { length: '长度', goalLines: '{count} 行', digRows: '{count} 行' },
  ja: { length: '長さ', goalLines: '{count} ライン', digRows: '{count} 段' },
  es: { length: 'Longitud', goalLines: '{count} líneas', digRows: '{count} filas' },
  de: { length: 'Länge', goalLines: '{count} Reihen', digRows: '{count} Reihen' },
})
