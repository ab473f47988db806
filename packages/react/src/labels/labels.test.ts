import { describe, expect, test } from 'vitest'
import { de } from './de'
import { en } from './en'
import { es } from './es'
import { ja } from './ja'
import { zhCN } from './zh-CN'

const placeholders = (text) => (text.match(/{\w*}/g) ?? []).sort()
const general = (label) => label.other ?? label

describe.each(Object.entries({ 'zh-CN': zhCN, ja, es, de }))('%s', (locale, labels) => {
  test('names its own locale', () => {
    expect(labels.locale).toBe(locale)
  })

  test('has every label of English, and no other', () => {
    expect(Object.keys(labels).sort()).toEqual(Object.keys(en).sort())
  })

  test('keeps the placeholders of each label', () => {
    for (const [name, label] of Object.entries(labels)) {
      expect(general(label).trim(), name).not.toBe('')
      expect(placeholders(general(label)), name).toEqual(placeholders(general(en[name])))
      if (label.one) expect(placeholders(label.one), name).toEqual(placeholders(en[name].one))
    }
  })

  test('has a singular wherever English and this language both tell one from many', () => {
    const hasSingular = new Intl.PluralRules(locale).select(1) === 'one'
    for (const [name, label] of Object.entries(en)) {
      expect(typeof labels[name], name).toBe(typeof label)
      if (label.one) expect('one' in labels[name], name).toBe(hasSingular)
    }
  })

  test('leaves no sentence in English', () => {
    const sentences = Object.keys(en).filter((name) => /[a-z]+ [a-z]+ [a-z]+/.test(general(en[name])))
    expect(sentences.length).toBeGreaterThan(20)
    expect(sentences.filter((name) => general(labels[name]) === general(en[name]))).toEqual([])
  })
})
