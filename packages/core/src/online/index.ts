// Both ends of online play. The server and the React package share it, and it changes with PROTOCOL_VERSION.

export { createRoomClient } from './client/client'
export type { RoomClient, RoomEvent, RoomSnapshot } from './client/types'
export { PROTOCOL_VERSION } from './limits'
export type { CloseReason, MemberView, RoomMemory, RoundResult } from './messages'
export type { Connection } from './referee/members'
export { createReferee } from './referee/referee'
export type { Referee } from './referee/types'
