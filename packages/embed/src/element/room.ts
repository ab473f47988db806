import css from './room.css?inline'

/** The room that a game or a match takes. */
export default () => css
