// Stands in for `react` in this package's bundle: the few parts of React that Blocks uses, and no more. A part that
// imports anything else fails the build. Preact would do the job, but does not leave room in the size budget.
export * from './hooks'
export { createElement, createRoot, Fragment, memo } from './tree'
