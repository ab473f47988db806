import type { effectWords as english } from './en'

export const effectWords: typeof english = {
  clear1: 'SIMPLE',
  clear2: '¡DOBLE!',
  clear3: '¡TRIPLE!',
  clear4: '¡TETRIS!',
  clear5: '¡PENTRIS!',
  clearMany: '¡{count} LÍNEAS!',
  backToBack: 'CONSECUTIVO',
  combo: 'COMBO ×{count}',
  chain: 'CADENA ×{count}',
  recordPassed: '¡NUEVO RÉCORD!',
  knockOut: 'K.O.',
  hurdle: 'SALTO',
}
