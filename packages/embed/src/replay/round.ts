// A chunk of its own, as most replays are of one game.
export { RoundViewer } from '@blocks/react/internal'
