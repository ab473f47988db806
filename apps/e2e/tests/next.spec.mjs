import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from '@playwright/test'
import { createConsumer, INSTALL_MS, pinned, playOnePiece, watchProblems } from '../support/consumer.mjs'

let consumer

test.describe.configure({ timeout: INSTALL_MS })

test.beforeAll(async () => {
  test.setTimeout(INSTALL_MS)
  consumer = await createConsumer()
  await consumer.add('next')
  await consumer.install(...(await consumer.pack('core', 'react')), await pinned('react'), await pinned('react-dom'))
})
test.afterAll(() => consumer?.remove())

/** Serves the built site on a free loopback port. */
async function startNext(variables) {
  const server = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'],
    {
      cwd: consumer.folder,
      env: { ...consumer.env, ...variables },
    },
  )
  const exit = once(server, 'exit')
  let output = ''
  const url = await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => (output += text))
    server.stdout.on('data', (text) => {
      const [address] = (output += text).match(/http:\/\/127\.0\.0\.1:\d+/) ?? []
      if (address) resolve(address)
    })
    exit.then(() => reject(new Error(`Next stopped:\n${output}`)))
  })
  return { url, close: () => (server.kill(), exit) }
}

for (const NODE_ENV of ['production', 'development']) {
  test(`a server component's game builds, hydrates quietly and plays: ${NODE_ENV}`, async ({ page }) => {
    await consumer.run('npx --no -- next build', { NODE_ENV })
    const site = await startNext({ NODE_ENV })
    try {
      const problems = watchProblems(page)
      const response = await page.goto(site.url)
      expect(await response.text()).toContain('data-part="well"')
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pause')
      await expect(page.locator('#fresh')).toHaveAccessibleName('My game')
      await playOnePiece(page.locator('#seeded'))
      await playOnePiece(page.locator('#fresh'))

      // The server knows nothing of the game that is now saved.
      await page.reload()
      await expect(page.locator('#fresh [data-stat=score]')).toHaveText(/^[1-9]/)
      expect(problems).toEqual([])
    } finally {
      await site.close()
    }
  })
}
