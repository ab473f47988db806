import { readFileSync } from 'node:fs'
import { JSDOM, VirtualConsole } from 'jsdom'
import { onTestFinished } from 'vitest'

export const readScript = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), 'utf8')

export const script = (name) => `<script>${readScript(name)}</script>`

/** Opens a page of its own in jsdom, with these entries in its storage, and gives its first element. */
export async function openPage(body, storage = {}) {
  const complaints = []
  const virtualConsole = new VirtualConsole()
  for (const level of ['error', 'warn', 'jsdomError']) {
    virtualConsole.on(level, (...words) => complaints.push(words.join(' ')))
  }
  const { window } = new JSDOM(`<!doctype html><html lang="en"><body>${body}`, {
    url: 'http://127.0.0.1/',
    runScripts: 'dangerously',
    pretendToBeVisual: true,
    virtualConsole,
    beforeParse: ({ localStorage }) => Object.assign(localStorage, storage),
  })
  onTestFinished(() => window.close())
  await new Promise((resolve) => window.addEventListener('load', resolve))

  const element = window.document.querySelector('blocks-game, blocks-match')
  const settle = () => new Promise((resolve) => window.setTimeout(resolve))
  await settle()
  return { window, element, complaints, settle, find: (selector) => element.shadowRoot.querySelector(selector) }
}
