import { beforeEach, expect, test } from 'vitest'
import { readForm } from '../../setup/form'
import { writeStored } from '../../stored'
import { firstForm, remember } from './remembered'

const form = { mode: 'ultra', changes: { gravityMs: '50', width: '8' } }

beforeEach(() => localStorage.clear())

test('the last custom game comes back over a plain mode, without its seed', () => {
  remember({ ...form, changes: { ...form.changes, seed: 'once' } })
  expect(firstForm({})).toEqual(form)
  expect(firstForm({ mode: 'zen', options: {} })).toEqual({ ...form, mode: 'zen' })
  expect(firstForm({ storageKey: null }).changes).toEqual({})
})

test('a game in play that has options of its own wins', () => {
  remember(form)
  expect(firstForm({ mode: 'zen', options: { height: 8 } })).toMatchObject({ mode: 'zen', changes: { height: '8' } })
})

test('rules that the panel made come back as the fields that made them', () => {
  remember(form)
  const { props } = readForm(form)
  expect(props.rules).toBeDefined()
  expect(firstForm({ ...props, seed: 'a' })).toEqual({
    ...form,
    changes: { ...form.changes, seed: 'a' },
    kept: { seed: 'a' },
  })
})

test('the stored form opens, less what this version does not know', () => {
  writeStored('custom', 'gravityMs=50&width=8&wind=3&mode=ultra')
  expect(firstForm({})).toEqual(form)
  writeStored('custom', '{"mode":7')
  expect(firstForm({})).toMatchObject({ mode: 'handheld', changes: {} })
})

test('the drill comes from the game in play, and is not remembered', () => {
  const drilled = { mode: 'zen', changes: { goalLines: '5', drill: 'true' } }
  remember(drilled)
  expect(firstForm(readForm(drilled).props).changes).toEqual(drilled.changes)
  expect(firstForm({ mode: 'zen' }).changes).toEqual({ goalLines: '5' })
})
