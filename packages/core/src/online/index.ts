// Both ends of online play. This is no entry of the package, and so no promise: the server and the React package bundle it.

export { createRoomClient } from './client/client'
export type { RoomClient, RoomClientOptions, RoomEvent, RoomSnapshot, RoundView } from './client/types'
export { PROTOCOL_VERSION } from './limits'
export type {
  ClientMessage,
  CloseReason,
  ForfeitReason,
  MemberView,
  RoomView,
  RoundResult,
  ServerMessage,
} from './messages'
export type { Connection } from './referee/members'
export { createReferee, type Referee } from './referee/referee'
