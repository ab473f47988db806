/** Who gives a seat its inputs. Code goes by what a driver can do, and never by its name. */
export interface SeatDriver {
  /** For the `data-driver` attribute. */
  readonly name: string
  /** This device's keys, fingers and gamepads steer the seat, and its games are the player's own. */
  readonly takesInput: boolean
  /** The game has been played already, so it has a transport in place of keys, and nobody waits on it. */
  readonly isRecorded?: boolean
}

export const PERSON: SeatDriver = { name: 'person', takesInput: true }
export const BOT: SeatDriver = { name: 'bot', takesInput: false }
export const REMOTE: SeatDriver = { name: 'remote', takesInput: false }
export const REPLAY: SeatDriver = { name: 'replay', takesInput: false, isRecorded: true }
