import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { canMount, smallDisk } from '../testing/disk.mjs'
import { makeFolder, removeFolder } from '../testing/processes.mjs'
import { runCommand } from '../testing/program.mjs'
import { join, programForTest, refused, times } from '../testing/suite.mjs'

function folderForTest() {
  const folder = makeFolder('data')
  onTestFinished(() => removeFolder(folder))
  return { folder, env: { BLOCKS_DATA: `${folder}/data` }, file: `${folder}/data/blocks.sqlite` }
}
const playMany = (program, count) => times(count, async () => (await join(program)).play('ultra'))
const totalOf = async ({ ask }) => (await ask('GET', '/api/boards/ultra')).body.total

it('leaves all its data in the one file when it stops, so that file can be moved or replaced', async () => {
  const { folder, env, file } = folderForTest()
  const program = await programForTest({ env })
  await playMany(program, 5)
  await runCommand(env, ['backup', `${folder}/five.sqlite`])
  await playMany(program, 15)
  await program.stop()

  mkdirSync(`${folder}/moved`)
  copyFileSync(file, `${folder}/moved/blocks.sqlite`)
  expect(await totalOf(await programForTest({ env: { BLOCKS_DATA: `${folder}/moved` } }))).toBe(20)
  copyFileSync(`${folder}/five.sqlite`, file)
  expect(await totalOf(await programForTest({ env }))).toBe(5)
})

it('restores a backup after a crash, keeps what it replaced, and refuses a running server or a bad file', async () => {
  const { folder, env } = folderForTest()
  const backup = `${folder}/five.sqlite`
  const program = await programForTest({ env })
  await playMany(program, 5)
  await runCommand(env, ['backup', backup])
  await playMany(program, 15)
  await expect(runCommand(env, ['restore', backup])).rejects.toThrow(/Stop the server/)
  await program.kill()

  const bad = { empty: '', text: 'Hello. '.repeat(999), cut: readFileSync(backup).subarray(0, 20_000) }
  for (const [name, content] of Object.entries(bad)) {
    writeFileSync(`${folder}/${name}`, content)
    await expect(runCommand(env, ['restore', `${folder}/${name}`])).rejects.toThrow(/not a whole backup/)
  }
  await expect(runCommand(env, ['restore', `${folder}/none`])).rejects.toThrow(/There is no/)

  const { stdout } = await runCommand(env, ['restore', backup])
  const restored = await programForTest({ env })
  expect(await totalOf(restored)).toBe(5)
  await restored.kill()
  await runCommand(env, ['restore', /kept as (\S+\.sqlite)/.exec(stdout)[1]])
  expect(await totalOf(await programForTest({ env }))).toBe(20)
})

it('does not start on a file that was replaced under the log of a crash, and restores over it', async () => {
  const { folder, env, file } = folderForTest()
  const program = await programForTest({ env })
  await playMany(program, 5)
  await runCommand(env, ['backup', `${folder}/five.sqlite`])
  await playMany(program, 15)
  await program.kill()
  copyFileSync(`${folder}/five.sqlite`, file)
  const started = await programForTest({ env }).catch((error) => error)
  expect(started.message).toMatch(/blocks-server restore/)
  await runCommand(env, ['restore', `${folder}/five.sqlite`])
  expect(await totalOf(await programForTest({ env }))).toBe(5)
})

it('leaves no trace of a deleted or replaced name in its folder', async () => {
  const { env } = folderForTest()
  const program = await programForTest({ env })
  const holds = (text) =>
    readdirSync(env.BLOCKS_DATA).some((name) =>
      readFileSync(`${env.BLOCKS_DATA}/${name}`, 'latin1').toLowerCase().includes(text),
    )
  const player = await join(program, 'Ottoline')
  await Promise.all([player.play('ultra'), playMany(program, 20)])
  expect(holds('ottoline')).toBe(true)
  await player.ask('PATCH', '/api/players/me', { name: 'Zephyrine' })
  await player.ask('DELETE', '/api/players/me')
  expect([holds('ottoline'), holds('zephyrine')]).toEqual([false, false])
})

describe.skipIf(!canMount)('on a small disk', () => {
  it('says that the disk is full, on /healthz and in the log too, until there is room', async () => {
    const { folder, under, outside } = await smallDisk(4000)
    const program = await programForTest({ env: { BLOCKS_DATA: folder, PATH: process.env.PATH }, under })
    const player = await join(program)
    const run = await player.begin('ultra')
    expect(() => writeFileSync(`${outside}/filler`, Buffer.alloc(4_100_000))).toThrow(/ENOSPC/)
    const joinOne = () => program.ask('POST', '/api/players', { body: { name: 'A' } })
    const full = refused(503, 'unavailable', /disk is full/)
    await expect.poll(joinOne, { interval: 1, timeout: 20_000 }).toEqual(full)
    expect([await player.send(run), await program.ask('GET', '/healthz')]).toEqual([full, full])
    expect(program.output()).toMatch(/disk is full/)
    expect(program.output()).not.toMatch(/rollback/)

    rmSync(`${outside}/filler`)
    await expect.poll(() => program.ask('GET', '/healthz'), { timeout: 10_000 }).toMatchObject({ status: 200 })
    expect((await player.send(run)).body.rank).toBe(1)
  })

  it('says that a read-only disk is that', async () => {
    const { folder, under } = await smallDisk(4000)
    const options = { env: { BLOCKS_DATA: folder, PATH: process.env.PATH }, under }
    await (await programForTest(options)).stop()
    execFileSync(under[0], [...under.slice(1), 'mount', '-o', 'remount,ro,bind', folder])
    await expect(programForTest(options)).rejects.toThrow(/BLOCKS_DATA.*read-only/)
  })

  it('leaves no file of a backup that does not fit', async () => {
    const { folder, under, outside } = await smallDisk(40)
    const { env } = folderForTest()
    await programForTest({ env })
    await expect(runCommand(env, ['backup', `${folder}/copy.sqlite`], under)).rejects.toThrow(/disk is full/)
    expect(readdirSync(outside)).toEqual([])
  })
})
