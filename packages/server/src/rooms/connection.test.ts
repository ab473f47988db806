import { ClientState } from '@colyseus/core'
import { expect, it, vi } from 'vitest'
import { connectionOf } from './connection'

it('cuts off a client that never confirms its joining, in place of holding its messages for ever', () => {
  const client = { state: ClientState.JOINING, sendBytes: vi.fn(), ref: { bufferedAmount: 0, terminate: vi.fn() } }
  const connection = connectionOf(client)
  for (let count = 0; count < 1000; count++) connection.send({ type: 'takenOver' })
  expect(client.sendBytes).toHaveBeenCalledTimes(300)
  expect(client.ref.terminate).toHaveBeenCalled()
})
