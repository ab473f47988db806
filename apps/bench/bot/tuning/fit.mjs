const SWEEPS = 40

/** A least-squares fit of `size` weights, to which samples can be added and in which old ones fade. */
export function createFit(size) {
  const products = new Float64Array(size * size)
  const targets = new Float64Array(size)
  return {
    /** Adds the wish that the sum of `terms`, a map from a weight's index to its count, be `target`. */
    add(terms, target) {
      const indexes = [...terms.keys()]
      const counts = [...terms.values()]
      for (let a = 0; a < indexes.length; a++) {
        targets[indexes[a]] += counts[a] * target
        for (let b = 0; b < indexes.length; b++) products[indexes[a] * size + indexes[b]] += counts[a] * counts[b]
      }
    },
    fade(share) {
      for (let at = 0; at < products.length; at++) products[at] *= share
      for (let at = 0; at < size; at++) targets[at] *= share
    },
    /** Improves `weights` in place. Each is drawn toward its `prior` as if by `pull` samples, so rare ones stay sane. */
    solve(weights, prior, pull) {
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        for (let row = 0; row < size; row++) {
          let error = targets[row] + pull * (prior[row] - weights[row])
          for (let column = 0; column < size; column++) error -= products[row * size + column] * weights[column]
          weights[row] += error / (products[row * size + row] + pull)
        }
      }
    },
  }
}
