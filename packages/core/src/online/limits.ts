// The numbers that a client and the referee agree on. Times are milliseconds.

/** Raise it with any change to the messages, or to how a game plays. A server takes only clients of its own. */
export const PROTOCOL_VERSION = 2

/** Players and spectators together. */
export const MAX_MEMBERS = 12
export const COUNTDOWN_MS = 3000
/** Those who are ready wait this long for those who are not. */
export const READY_WAIT_MS = 15_000
/** A quick match that was made again waits this long for its other player, before it looks for a stranger. */
export const RETURN_WAIT_MS = 10_000
/** A round that lasts this long is a draw. */
export const ROUND_LIMIT_MS = 15 * 60_000

/** A client whose game is further ahead of the server than this loses the round. */
export const MAX_AHEAD_MS = 1000
/** The server takes a game over when it is this far behind, or has left garbage unreceived for this long. */
export const MAX_BEHIND_MS = 5000
/**
 * A game may play on for this long, by its own clock, past the moment at which garbage was issued to it. The server takes
 * it over from there. A client's clock trails the server's by the network's delay, so only a stall uses this up.
 */
export const GARBAGE_LEEWAY_MS = 1000
/** How long a seat and a place in the room are kept for someone who is away. */
export const GRACE_MS = 30_000

/** Nobody places this many pieces within this time. */
export const INHUMAN_PACE = { pieces: 24, withinMs: 2000 }

export const MAX_INPUTS_PER_MESSAGE = 256
/** Over a round, a client may send this many inputs, and `perSecond` more for each second of its game. */
export const INPUT_ALLOWANCE = { atOnce: 1000, perSecond: 100 }
/** A connection may send this many messages at once, as after a stall, and `perSecond` in the long run. */
export const MESSAGE_ALLOWANCE = { atOnce: 600, perSecond: 60 }
