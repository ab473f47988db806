// Takes the place of the server's own seeds, so that recorded games can be played on it.
export const SEED = 'load'
export const drawSeed = () => SEED
