import { botDriver } from '@blocks/core/bot'
import { createMatch, versusRules } from '@blocks/core/match'

const SLICE_MS = 3
const COUNTDOWN_MS = 2000

// The other seat stands idle, so no garbage may rise there.
const rules = { ...versusRules(), attack: { ...versusRules().attack, delayMs: 60_000 } }

/** Plays for that long, and gives the number of pieces. */
window.play = (durationMs) =>
  new Promise((resolve) => {
    const match = createMatch({ rules, seed: 'tasks', players: [{}, { driver: botDriver({ level: 10 }) }] })
    let thinking
    let syncedAt

    function think() {
      const until = performance.now() + SLICE_MS
      let isLeft = match.think()
      while (isLeft && performance.now() < until) isLeft = match.think()
      thinking = isLeft ? setTimeout(think) : undefined
    }

    function tick() {
      const now = performance.now()
      match.advance(now - syncedAt)
      syncedAt = now
      thinking ??= setTimeout(think)
      if (match.snapshot().timeMs < durationMs && match.dueIn() !== null) setTimeout(tick, Math.ceil(match.dueIn()))
      else resolve(match.games[1].snapshot().pieces)
    }

    thinking = setTimeout(think)
    setTimeout(() => {
      match.start()
      syncedAt = performance.now()
      tick()
    }, COUNTDOWN_MS)
  })
