// How long the bot holds up a page: it plays level 10 in a fresh Chromium, on a real clock and under a strict content
// policy, driven as the manual says. Times are the main thread's CPU time, from a trace: node bot/tasks.mjs [seconds]
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { buildSync } from 'esbuild'
import { launchOptions } from '../../e2e/support/chromium.mjs'
import { listen } from '../../e2e/support/serve.mjs'
import { figure, heading, line, verdict } from '../report.mjs'

const SECONDS = Number(process.argv[2] ?? 20)
const LIMIT_MS = 10

const entry = fileURLToPath(new URL('tasks-page.js', import.meta.url))
const [script] = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false }).outputFiles
const server = await listen(({ url }, response) => {
  const isScript = url === '/page.js'
  const type = isScript ? 'text/javascript' : 'text/html'
  response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': "default-src 'self'" })
  response.end(isScript ? script.text : '<!doctype html><script src="/page.js"></script>')
})

const browser = await chromium.launch(launchOptions)
const page = await browser.newPage()
await page.goto(server.url)
await browser.startTracing(page, { categories: ['devtools.timeline'] })
const pieces = await page.evaluate((ms) => window.play(ms), 1000 * SECONDS)
const { traceEvents } = JSON.parse(await browser.stopTracing())
await browser.close()
server.close()

const tasks = traceEvents.filter(({ name, tdur }) => name === 'TimerFire' && tdur).map(({ tdur }) => tdur / 1000)
const longest = tasks.toSorted((a, b) => b - a)
heading(`Level 10 in a page, from a cold start: ${pieces} pieces in ${tasks.length} tasks`)
line('CPU time a piece', `${figure(tasks.reduce((sum, ms) => sum + ms) / pieces)} ms`)
line('the next longest tasks', longest.slice(1, 6).map(figure).join(', '))
verdict('the longest task', `${figure(longest[0])} ms, target ${LIMIT_MS}`, longest[0] <= LIMIT_MS)
