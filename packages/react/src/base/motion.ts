/** Whether the visitor has asked for less motion. */
export const wantsLessMotion = () => !!window.matchMedia?.('(prefers-reduced-motion: reduce)').matches
