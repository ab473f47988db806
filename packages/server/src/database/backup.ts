import { existsSync } from 'node:fs'
import Libsql from 'libsql'
import type { Environment } from '../config/environment'
import { fileIn } from './sqlite'

/** Writes a whole and consistent copy of the SQLite file, while servers go on using it. */
export function backUp({ DATABASE_URL, BLOCKS_DATA }: Environment, target: string) {
  const source = fileIn(BLOCKS_DATA)
  if (DATABASE_URL) throw new Error('DATABASE_URL is set: back PostgreSQL up with pg_dump.')
  if (!existsSync(source)) throw new Error(`There is no ${source}. Set BLOCKS_DATA to the server's folder.`)
  if (existsSync(target)) throw new Error(`${target} exists already.`)
  const file = new Libsql(source)
  file.exec('pragma busy_timeout = 30000')
  file.prepare('vacuum into ?').run([target])
  file.close()
}
