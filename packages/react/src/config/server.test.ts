import { expect, it } from 'vitest'
import { checkServer } from './server'

it.each(['https://example.com', 'HTTP://127.0.0.1:8080/', '//example.com', '/v1.0', '.', './', '../scores', 'scores/'])(
  'takes %s for a server',
  (server) => expect(checkServer(server)).toBe(server),
)

it.each(['127.0.0.1:8080', 'localhost:8080', 'localhost', 'example.com/scores', '[::1]:80', 'ws://example.com', ' '])(
  'refuses "%s", and says what it lacks',
  (server) => expect(() => checkServer(server)).toThrow(/server.*starts with https:\/\//),
)
