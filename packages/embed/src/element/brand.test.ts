import { describe, expect, test } from 'vitest'
import { openPage, script } from '../testing/page'

describe.each(['blocks-game', 'blocks-match'])('<%s>', (tag) => {
  const open = (attributes, children = '') =>
    openPage(`${script(`${tag}.js`)}<${tag} ${attributes}>${children}</${tag}>`)
  const namesOf = ({ shadowRoot }, name) => [
    ...new Set([...shadowRoot.querySelectorAll(`[data-${name}]`)].map(({ dataset }) => dataset[name])),
  ]

  test('takes figures and tools as people write them, or as lists', async () => {
    const { element, settle, complaints } = await open('figures=" Lines,\n time-left " toolbar="SOUND  pause"')
    expect([namesOf(element, 'stat'), namesOf(element, 'tool')]).toEqual([
      ['lines', 'timeLeft'],
      ['sound', 'pause'],
    ])
    Object.assign(element, { figures: ['score'], toolbar: [] })
    await settle()
    expect([namesOf(element, 'stat'), namesOf(element, 'tool'), complaints]).toEqual([['score'], [], []])
  })

  test('takes sounds as JSON or as a property', async () => {
    const { element } = await open(`sounds='{"move": null}'`)
    expect(element.sounds).toEqual({ move: null })
    element.sounds = { lock: 'a.wav' }
    expect([element.sounds, element.hasAttribute('sounds')]).toEqual([{ lock: 'a.wav' }, false])
  })

  test.each([
    ['figures="points"', '"figures" was ignored: figures must be one of score'],
    ['toolbar="mute"', '"toolbar" was ignored: toolbar must be one of pause'],
    ['sounds="lock.wav"', '"sounds" was ignored: It must be JSON'],
    [`sounds='["lock.wav"]'`, '"sounds" was ignored: sounds must be an object'],
  ])('plays on past %s', async (attribute, message) => {
    const { element, complaints } = await open(attribute)
    expect(complaints).toEqual([expect.stringContaining(message)])
    expect(namesOf(element, 'tool')).toContain('pause')
  })

  test('has a slot for each child that names one, as children come and go', async () => {
    const { element, settle } = await open('', '<b slot="header">Bakery</b> loose text')
    expect(namesOf(element, 'slot')).toEqual(['header'])
    element.firstChild.slot = 'footer'
    element.insertAdjacentHTML('beforeend', '<p slot="ready">Win a bun</p>')
    await settle()
    expect(namesOf(element, 'slot')).toEqual(['ready', 'footer'])
  })

  test('lets the page hear of typing in a slot', async () => {
    const { element, window } = await open('', '<input slot="ready">')
    const heard = []
    for (const type of ['input', 'change']) {
      window.document.addEventListener(type, () => heard.push(type))
      element.firstChild.dispatchEvent(new window.Event(type, { bubbles: true }))
    }
    expect(heard).toEqual(['input', 'change'])
  })
})
