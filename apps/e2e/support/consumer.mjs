import { execFile } from 'node:child_process'
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { inRepo, listen } from './serve.mjs'

const execute = promisify(execFile)

/** An install from a git URL fetches the tools and builds everything. */
export const INSTALL_MS = 15 * 60_000

/** `name@version`, as the workspace has it. */
export async function pinned(name) {
  const { version } = JSON.parse(await readFile(inRepo(`node_modules/${name}/package.json`), 'utf8'))
  return `${name}@${version}`
}

/** The environment less what the workspace's own scripts add, which would let a consumer find the workspace's modules. */
function strangersEnvironment() {
  const isOurs =
    /^(NODE_PATH|FORCE_COLOR|INIT_CWD|npm_(package|lifecycle|command|execpath)|npm_config_(local_prefix|package|call|user_agent))/
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(inRepo('')))
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs.test(name))),
    PATH: path.join(delimiter),
  }
}

/**
 * Someone else's project, in an empty folder outside the checkout. Its registry for `@blocks/*` is a local server that
 * has nothing, and every command fails if that server was asked.
 */
export async function createConsumer() {
  const folder = await mkdtemp(join(tmpdir(), 'blocks-consumer-'))
  const asked = []
  const registry = await listen(({ url }, response) => {
    asked.push(url)
    response.writeHead(404).end()
  })
  const env = {
    ...strangersEnvironment(),
    'npm_config_@blocks:registry': registry.url,
    // An audit would send the packages' names to the registry.
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    npm_config_prefer_offline: 'true',
    NEXT_TELEMETRY_DISABLED: '1',
  }

  /** Takes a list of words, or words with spaces between. It uses no shell, which would drop the registry's variable. */
  async function run(command, variables) {
    const [program, ...words] = Array.isArray(command) ? command : command.split(' ')
    try {
      return await execute(program, words, { cwd: folder, env: { ...env, ...variables }, maxBuffer: 1 << 26 })
    } catch (error) {
      throw new Error(`${command} failed:\n${error.stdout}\n${error.stderr}`, { cause: error })
    } finally {
      expect(asked, 'requests to the registry for @blocks/*').toEqual([])
    }
  }

  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
  expect((await run('npm config get @blocks:registry')).stdout).toContain(registry.url)

  return {
    folder,
    env,
    run,
    read: (path) => readFile(join(folder, path), 'utf8'),
    install: (...specs) => run(['npm', 'install', ...specs]),

    /** Packs the built packages into the project, and returns the files of those named. */
    async pack(...names) {
      await execute('node', [inRepo('scripts/pack.mjs'), join(folder, 'packs')])
      return names.map((name) => `./packs/blocks-${name}.tgz`)
    },

    /** Packs them as one package of this name, and returns its file. */
    async packAsOne(name) {
      const { stdout } = await execute('node', [inRepo('scripts/pack.mjs'), join(folder, 'packs'), '--name', name])
      return stdout.trim()
    },

    /** Copies a fixture in, with its imports spelt for this kind of install. */
    async add(fixture, prefix = '@blocks/') {
      const source = inRepo(`apps/e2e/fixtures/install/${fixture}`)
      await cp(source, folder, { recursive: true })
      for (const path of (await readdir(source, { recursive: true })).filter((path) => path.includes('.'))) {
        const text = await readFile(join(folder, path), 'utf8')
        await writeFile(join(folder, path), text.replaceAll('@blocks/', prefix))
      }
    },

    async remove() {
      registry.close()
      await rm(folder, { recursive: true, force: true })
    },
  }
}

/** Collects a page's errors and warnings. */
export function watchProblems(page) {
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => {
    const isIcon = message.location().url.endsWith('/favicon.ico')
    if (['error', 'warning'].includes(message.type()) && !isIcon) problems.push(message.text())
  })
  return problems
}

/** Drops a piece by keyboard in a styled game, and sees it score. */
export async function playOnePiece(game) {
  await expect(game.locator('[data-layer=piece] > *')).toHaveCount(4)
  const cell = await game.locator('[data-layer=piece] > *').first().boundingBox()
  expect(cell.width).toBeGreaterThan(5)
  expect(cell.height).toBeCloseTo(cell.width, 0)
  await expect(game.locator('[data-stat=score]')).toHaveText('0')

  await game.scrollIntoViewIfNeeded()
  await game.press('ArrowLeft')
  await expect(game).toHaveAttribute('data-status', 'playing')
  await game.press('Space')
  await expect(game.locator('[data-stat=score]')).toHaveText(/^[1-9]/)
}
