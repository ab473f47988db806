import type { Session } from '../../runtime/session'
import type { Solo } from '../../runtime/solo'
import { createKeptHistory, type KeptHistory } from '../../runtime/subscribers/history'

const kept = /* @__PURE__ */ new WeakMap<Session, KeptHistory>()

/** A provider's one history. The person's driver adds to it, and the screens read it. */
export function historyOf(solo: Solo): KeptHistory {
  if (!kept.has(solo.session)) kept.set(solo.session, createKeptHistory(solo))
  return kept.get(solo.session)!
}
