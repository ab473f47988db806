/** How to play by touch, on the ready card and in the help. */
export const gestureWords = {
  swipesHint: 'Swipe sideways to move, down to drop.',
  tapHint: 'Tap to turn.',
  holdHint: 'Swipe up to hold.',
  restHint: 'Rest a finger to soft drop.',
}

/** The toolbar's menu, the hint, and how a result differs from the best. */
export const finishWords = {
  moreTools: 'More',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  holdFirst: 'Hold first',
  pastBest: '{amount} better than your old best',
  shortOfBest: '{amount} short of your best',
  equalsBest: 'Level with your best',
  inSeconds: '{seconds} s',
}
