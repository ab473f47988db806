// What only a mode with a set-up screen draws.
export { RunSummary } from './run-summary'
export { SetupScreen } from './setup-screen'
