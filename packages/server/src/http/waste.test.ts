import { once } from 'node:events'
import { existsSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { makeFolder, removeFolder } from '../testing/processes.mjs'
import { join, programForTest, refused } from '../testing/suite.mjs'

/** Gives the first of what comes back, and leaves. */
async function sendAndLeave(program, text) {
  const socket = connect(new URL(program.url).port, '127.0.0.1')
  socket.write(text)
  const [answer] = await once(socket, 'data', { signal: AbortSignal.timeout(10_000) })
  socket.destroy()
  return answer.toString()
}

it('refuses a large body before it comes, unless it has a player’s token', async () => {
  const program = await programForTest()
  for (const token of ['', 'Authorization: Bearer wrong\r\n']) {
    const head = `POST /api/runs/1 HTTP/1.1\r\nHost: localhost\r\n${token}Content-Length: 500000\r\n\r\n[`
    expect(await sendAndLeave(program, head)).toMatch(/^HTTP\/1.1 401/)
  }
  const player = await join(program)
  const nested = '['.repeat(200_000) + ']'.repeat(200_000)
  const { id } = await player.begin('ultra')
  expect(await player.ask('POST', `/api/runs/${id}`, nested)).toEqual(refused(400, 'bad-request', /too many values/))
})

it.skipIf(!existsSync('/proc/self/fd'))('closes the files of pipelined requests whose sender has left', async () => {
  const site = makeFolder('site')
  onTestFinished(() => removeFolder(site))
  writeFileSync(`${site}/large.js`, Buffer.alloc(3_000_000, ' '))
  const program = await programForTest({ env: { BLOCKS_SITE: site } })
  const folder = `/proc/${program.pid}/fd`
  const openFiles = () =>
    readdirSync(folder).filter((fd) => readlinkSync(`${folder}/${fd}`).endsWith('large.js')).length
  await sendAndLeave(program, 'GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(20))
  await program.ask('GET', '/large.js')
  await expect.poll(openFiles, { timeout: 5000 }).toBe(0)
})
