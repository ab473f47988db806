import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { proseOf } from '../docs/pages.mjs'
import { ALL_PACKAGES } from '../workspace.mjs'
import { manualPages, writeManual } from './manual.mjs'

test.each(['README.md', ...ALL_PACKAGES.map((name) => `packages/${name}/README.md`)])(
  'a pack with %s has every file that its pages link to',
  (readme) => {
    const folder = mkdtempSync(join(tmpdir(), 'blocks-manual-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    writeFileSync(join(folder, 'LICENSE'), '')
    writeManual(folder, readme)

    const linksOf = (page) =>
      [...proseOf(readFileSync(join(folder, page), 'utf8')).matchAll(/\]\((?!\w+:)([^)#\s]+)/g)].map(([, link]) =>
        join(folder, dirname(page), link),
      )
    expect(linksOf('README.md')).not.toEqual([])
    expect(['README.md', ...manualPages()].flatMap(linksOf).filter((file) => !existsSync(file))).toEqual([])
  },
)
