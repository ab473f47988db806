// The build marks this entry 'use client'.

export { OnlineMatch, type OnlineMatchProps } from './games/online-match'
