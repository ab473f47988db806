/** What is called out in play. */
export const effectWords = {
  clear1: 'SINGLE',
  clear2: 'DOUBLE!',
  clear3: 'TRIPLE!',
  clear4: 'TETRIS!',
  clear5: 'PENTRIS!',
  clearMany: '{count} LINES!',
  backToBack: 'BACK-TO-BACK',
  combo: 'COMBO ×{count}',
  chain: 'CHAIN ×{count}',
  recordPassed: 'NEW BEST!',
  knockOut: 'K.O.',
  /** Not shown, as no mode pays for a hurdle. */
  hurdle: 'HURDLE',
}
