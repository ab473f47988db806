import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { updatePublished } from './published.mjs'

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'blocks-site-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

const filesOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  )

const PUBLISHED = { 'index.html': 'old', 'docs/gone.html': 'old', '1.0.0/game.js': 'old', CNAME: 'example.com' }

test("a release replaces the pages, and keeps earlier versions and the host's files", () => {
  const published = folderOf(PUBLISHED)
  const built = { 'index.html': 'new', 'docs/index.html': 'new', '1.1.0/game.js': 'new' }
  updatePublished(published, folderOf(built))
  expect(filesOf(published)).toEqual({ ...built, '1.0.0/game.js': 'old', CNAME: 'example.com' })
})

test('a version is never published twice', () => {
  const published = folderOf(PUBLISHED)
  const built = folderOf({ 'index.html': 'new', '1.0.0/game.js': 'new' })
  expect(() => updatePublished(published, built)).toThrow('1.0.0 is already published')
  expect(filesOf(published)).toEqual(PUBLISHED)
})
