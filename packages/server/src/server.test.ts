import { expect, it, onTestFinished } from 'vitest'
import { startProgram } from './testing/program.mjs'

it('prints its address, is healthy, and stops cleanly', async () => {
  const program = await startProgram()
  onTestFinished(program.kill)
  expect(await program.ask('GET', '/healthz')).toEqual({ status: 200, body: { ok: true } })
  expect((await program.ask('GET', '/nowhere')).body.error.code).toBe('not-found')
  expect(await program.stop()).toBe(0)
})
