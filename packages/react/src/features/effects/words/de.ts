import type { effectWords as english } from './en'

export const effectWords: typeof english = {
  clear1: 'EINFACH',
  clear2: 'DOPPELT!',
  clear3: 'DREIFACH!',
  clear4: 'TETRIS!',
  clear5: 'PENTRIS!',
  clearMany: '{count} REIHEN!',
  backToBack: 'IN FOLGE',
  combo: 'KOMBO ×{count}',
  chain: 'KETTE ×{count}',
  recordPassed: 'NEUER REKORD!',
  knockOut: 'K.O.',
  hurdle: 'HÜRDE',
}
