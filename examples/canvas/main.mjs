// The engine on a canvas, with no React. After a build: npx vite examples/canvas
import { createGame, presets } from '@blocks/core'
import { draw } from './draw.mjs'

const ACTIONS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'softDrop',
  Space: 'hardDrop',
  ArrowUp: 'rotateCw',
  KeyZ: 'rotateCcw',
  KeyC: 'hold',
}
const PROMPTS = { ready: 'Press a key to start. ', playing: '', paused: 'Paused. ', over: 'Game over. ' }

let game
let timer
let lastTime = performance.now()

function show() {
  const { status, score, lines } = game.snapshot()
  draw(document.querySelector('canvas'), game)
  document.querySelector('[role=status]').textContent = `${PROMPTS[status]}${score} points, ${lines} lines`
}

function newGame() {
  game = createGame({ rules: presets.marathon() })
  game.subscribe(show)
  show()
}

/** Catches the game up with the clock, gives it an input, and sleeps until it next has something to do. */
function step(input) {
  const now = performance.now()
  game.advance(now - lastTime)
  lastTime = now
  input?.()
  clearTimeout(timer)
  const wait = game.dueIn()
  if (wait !== null) timer = setTimeout(step, Math.ceil(wait))
}

addEventListener('keydown', (event) => {
  const action = ACTIONS[event.code]
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (event.code === 'Enter') step(newGame)
  if (!action) return
  event.preventDefault()
  // The engine repeats held keys itself.
  if (!event.repeat) step(() => game.press(action))
})
addEventListener('keyup', ({ code }) => ACTIONS[code] && step(() => game.release(ACTIONS[code])))
addEventListener('blur', () => step(game.pause))
addEventListener('focus', () => step(game.resume))

newGame()
