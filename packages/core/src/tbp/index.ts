export { workerConnection, type Connection, type MessagePortLike } from './connection'
export { tbpDriver, type TbpDriver, type TbpDriverOptions } from './driver'
export type { Forfeit } from './link'
export { serveBot, type ServeOptions } from './serve'
