import { spawn, spawnSync } from 'node:child_process'
import { onTestFinished } from 'vitest'
import { makeFolder, removeFolder, watch } from './processes.mjs'

/** Linux lets a process mount a disk that only it sees, unless the host forbids that. */
export const canMount = spawnSync('unshare', ['-Urm', 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0

/** A small disk, until the test ends. A program run `under` it has it at `folder`; the test has it at `outside`. */
export async function smallDisk(kilobytes) {
  const folder = makeFolder('disk')
  const script = `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && echo mounted && exec cat`
  const holder = spawn('unshare', ['-Urm', 'sh', '-c', script, folder])
  const { ready, stop } = watch(holder, /mounted/)
  onTestFinished(() => stop().then(() => removeFolder(folder)))
  await ready
  const under = ['nsenter', '-t', `${holder.pid}`, '-U', '-m', '--preserve-credentials']
  return { folder, under, outside: `/proc/${holder.pid}/root${folder}` }
}
