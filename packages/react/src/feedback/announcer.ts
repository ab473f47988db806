import type { Runtime } from '../hooks'
import type { ScreenWords } from '../words/words'
import { together } from '../input/listen'
import { describeEvent, describePiece, describeQueue, describeStack } from './speech'

/** News that comes sooner than this after the last waits, and is said together with what follows it. */
const GAP_MS = 500

/** Tells the game in a live region, and answers the keys that ask about it. */
export function attachAnnouncer(region: HTMLElement, runtime: Runtime, words: ScreenWords) {
  const { store, input } = runtime
  let news: string[] = []
  /** Only the latest piece is worth naming. */
  let hasNewPiece = false
  let spokeAt = -Infinity
  let timer: ReturnType<typeof setTimeout> | undefined

  function speak() {
    const { active, status } = store.getState().snapshot
    if (hasNewPiece && active && status !== 'over' && status !== 'paused') news.push(`${active.kind}.`)
    const text = news.join(' ')
    clearTimeout(timer)
    timer = undefined
    news = []
    hasNewPiece = false
    if (!text) return
    spokeAt = performance.now()
    // A reader passes over a text that has not changed.
    region.textContent = region.textContent === text ? `${text}\u00a0` : text
  }

  const say = (runtime.say = (text) => {
    news.push(text)
    speak()
  })
  input.handlers.sayPiece = () => say(describePiece(store.getState().snapshot, words))
  input.handlers.sayStack = () => say(describeStack(store.getState().snapshot, words))
  input.handlers.sayQueue = () => say(describeQueue(store.getState().snapshot, store.getState().game.rules.hold, words))

  return together(
    () => clearTimeout(timer),
    runtime.on((event) => {
      const text = event.type !== 'move' && describeEvent(event, store.getState().game.snapshot(), words)
      if (text) news.push(text)
      if (event.type === 'spawn') hasNewPiece = true
    }),
    store.subscribe(({ snapshot: { status }, game, autoplaying, countdown }, before) => {
      if (autoplaying || !input.used) {
        // Nobody has turned to this game, so it does not talk over the page.
        news = []
        return
      }
      if (countdown && !before.countdown) news.push(`${words('resume')}.`)
      if (status !== before.snapshot.status || game !== before.game) {
        if (status === 'paused') news.push(`${words('paused')}.`)
        if (status === 'ready') news.push(`${words('newGame')}.`)
        hasNewPiece = true
      }
      const wait = spokeAt + GAP_MS - performance.now()
      if (!news.length && !hasNewPiece) return
      // With no gravity each piece is the player's own doing, and its news is the answer that they wait for.
      if (wait <= 0 || status !== 'playing' || !game.rules.gravityMs) speak()
      else timer ??= setTimeout(speak, wait)
    }),
  )
}
