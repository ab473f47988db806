// Apart from the checks of `shapes.ts`, which a diagram does not load.
import type { Shapes } from './shapes'

/** The order of the letters is part of every seed's deal. */
export const NAMED_SHAPES = {
  tetrominoes: {
    I: '..../XXXX/..../....',
    J: 'X../XXX/...',
    L: '..X/XXX/...',
    O: 'XX/XX',
    S: '.XX/XX./...',
    T: '.X./XXX/...',
    Z: 'XX./.XX/...',
  },
  pentominoes: {
    I: '...../...../XXXXX/...../.....',
    F: '.XX/XX./.X.',
    E: 'XX./.XX/.X.',
    L: '..../...X/XXXX/....',
    J: '..../X.../XXXX/....',
    N: '..../XX../.XXX/....',
    M: '..../..XX/XXX./....',
    P: 'XX./XXX/...',
    Q: '.XX/XXX/...',
    T: '.X./.X./XXX',
    U: 'X.X/XXX/...',
    V: 'X../X../XXX',
    W: 'X../XX./.XX',
    X: '.X./XXX/.X.',
    Y: '..../..X./XXXX/....',
    R: '..../.X../XXXX/....',
    Z: 'XX./.X./.XX',
    S: '.XX/.X./XX.',
  },
} satisfies Record<string, Shapes>
