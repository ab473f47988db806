import { isAttended, type Runtime } from '../../runtime/runtime'
import { together } from '../../base/signal'
import type { ScreenWords } from '../../words'
import { describeEvent, describeFigures, describePiece, describeQueue, describeStack, nameEnding } from './sentences'
import type { Feature } from '../../runtime/feature'

/** News that comes sooner than this after the last waits, and is said together with what follows it. */
const GAP_MS = 500
/** New words cost a frame, so those that are due wait this long for one that a change of the game needs anyway. */
const RIDE_MS = 100

/** Tells the game in a live region, and answers the keys that ask about it. */
export function attachAnnouncer(
  region: HTMLElement,
  runtime: Runtime,
  words: ScreenWords,
  features: () => readonly Feature[],
) {
  const { store, seat, session } = runtime
  let news: string[] = []
  /** Only the latest piece is worth naming. */
  let hasNewPiece = false
  let spokeAt = -Infinity
  let timer: ReturnType<typeof setTimeout> | undefined

  function stopWaiting() {
    clearTimeout(timer)
    timer = undefined
  }

  function speak() {
    const { active, status } = store.getState().snapshot
    if (hasNewPiece && active && status !== 'over' && status !== 'paused') news.push(`${active.kind}.`)
    const text = news.join(' ')
    stopWaiting()
    news = []
    hasNewPiece = false
    if (!text) return
    spokeAt = performance.now()
    // A reader passes over a text that has not changed.
    region.textContent = region.textContent === text ? `${text}\u00a0` : text
  }

  function say(text: string) {
    news.push(text)
    speak()
  }

  function tellNews() {
    const { snapshot, game } = store.getState()
    if (!news.length && !hasNewPiece) return
    const wait = spokeAt + GAP_MS - performance.now()
    // With no gravity each piece is the player's own doing, and its news is the answer that they wait for.
    if (snapshot.status !== 'playing' || !game.rules.gravityMs || wait <= 0) speak()
    else timer ??= setTimeout(speak, wait + RIDE_MS)
  }

  return together(
    stopWaiting,
    session.onSay(say),
    session.onMention((text) => news.push(text)),
    session.offer('sayPiece', () => say(describePiece(store.getState().snapshot, words))),
    session.offer('sayStack', () => say(describeStack(store.getState(), words))),
    session.offer('sayQueue', () => say(describeQueue(store.getState(), words))),
    session.offer('sayFigures', () => {
      session.catchUp()
      say(describeFigures(store.getState(), words, features()))
    }),

    seat.on((event) => {
      if (event.type === 'move' || !isAttended(runtime)) return
      const state = store.getState()
      const ending = event.type === 'gameOver' && nameEnding(state, words, features())
      const text = ending || describeEvent(event, state.game, words)
      if (text) news.push(text)
      if (event.type === 'spawn') hasNewPiece = true
      // The clock alone causes this one, so no change follows it.
      if (event.type === 'timeWarning') tellNews()
    }),

    seat.follow(({ cause, snapshot }) => {
      if (!isAttended(runtime)) return
      const isSteppingBack = cause === 'undo' || cause === 'redo'
      if (cause !== 'play' && !isSteppingBack) {
        if (snapshot.status === 'paused') news.push(`${words('paused')}.`)
        if (snapshot.status === 'ready') news.push(`${words('newGame')}.`)
        hasNewPiece = true
      }
      if (isSteppingBack) {
        const piece = snapshot.active ? ` ${snapshot.active.kind}.` : ''
        say(words(cause === 'undo' ? 'sayUndone' : 'sayRedone') + piece)
      }
      tellNews()
    }),

    session.store.subscribe(({ countdown, status }, before) => {
      if (countdown && !before.countdown && isAttended(runtime))
        say(`${words(status === 'ready' ? 'start' : 'resume')}.`)
    }),
  )
}
