// A minifier cannot tell which properties, classes and variables are private, so the build shortens these for it.

/** Properties of our own internal objects. None may be public, stored or built in. */
const PROPERTIES = `
  store runtime controls handlers say getState getInitialState
  autoplaying standing profile pressed ownsClock chosen restored trouble live inView identity
  comparesRuns ghostSwitch isBest
  changeSettings setAutoplaying openDialog releaseAll catchUp startAnew hasFocus isCalm configure suspend rewind
  schedule saveFor follow goBack silence wake
  rootRef isResult isGhost isMain isOn isBig texts letters figure kinds names onControls faults problems
  cellPx startX startY sideways
`
  .trim()
  .split(/\s+/)

export const privateProperties = new RegExp(`^(${PROPERTIES.join('|')})$`)

// Not the tag, nor the classes that parts put together from their names.
const STYLE_NAME = /--_[a-z][a-z-]*|(?<![-\w])blocks-(?!(?:game|well|preview|hold|stats|toolbar|keypad)\b)[a-z]+/g

/** Renames the stylesheet's classes, animations and `--_` variables, which the shadow root keeps from the host. */
export function shortenStyleNames(code) {
  const names = [...new Set(code.match(STYLE_NAME))]
  return code.replace(STYLE_NAME, (name) => (name[0] === '-' ? '--_' : '_') + names.indexOf(name).toString(36))
}

/** A string that spells a shortened name, or a label's `{placeholder}` that does, would no longer find it. */
export function checkNoneIsSpelled(code) {
  const spelled = new RegExp(`["{](${PROPERTIES.join('|')})["}]`).exec(code)
  if (spelled) throw new Error(`"${spelled[1]}" is spelled in a string; take it off the private properties.`)
}
