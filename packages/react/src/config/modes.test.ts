// @vitest-environment node
import { presets } from '@blocks/core'
import { readdirSync, readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, test } from 'vitest'

const MODES = Object.keys(presets)
const packages = new URL('../../../', import.meta.url)

/**
 * To branch on a mode's name, code has to spell it. So this finds every spelling: as text, in a pattern, as a key or
 * as a member. Comments and types cannot branch.
 */
function mentionsIn(source, name = 'source.tsx') {
  const found = []
  function visit(node) {
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return
    const isSpelling = ts.isStringLiteralLike(node) || ts.isIdentifier(node)
    if (isSpelling && MODES.includes(node.text)) found.push(node)
    if (
      ts.isRegularExpressionLiteral(node) &&
      MODES.some((mode) => new RegExp(`(?<![a-z])${mode}(?![a-z])`).test(node.text))
    )
      found.push(node)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true))
  return found
}

/** The name of the top-level declaration that holds a node. */
function ownerOf(node) {
  while (!ts.isSourceFile(node.parent)) node = node.parent
  return (node.declarationList?.declarations[0] ?? node).name?.getText()
}

test.each([
  "if (mode === 'rush') go()",
  'switch (mode) { case `zen`: go() }',
  "const timed = ['ultra'].includes(mode)",
  'const timed = /^sprint$/.test(mode)',
  'const speed = { marathon: 2 }[mode]',
  'const same = equal(rules, presets.practice())',
])('the search finds %s', (source) => expect(mentionsIn(source)).toHaveLength(1))

test('a mode’s name is spelled only in tables and defaults, so no code can branch on one', () => {
  const files = readdirSync(packages).flatMap((name) =>
    readdirSync(new URL(`${name}/src`, packages), { recursive: true })
      .map((file) => `${name}/src/${file}`.replaceAll('\\', '/'))
      .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\.|\/(testing|stories|recipes)\//.test(file)),
  )
  const places = files.flatMap((file) =>
    mentionsIn(readFileSync(new URL(file, packages), 'utf8'), file).map((node) => `${file} ${ownerOf(node)}`),
  )
  expect([...new Set(places)].sort()).toEqual([
    // The default rules of an environment.
    'core/src/env/env.ts createEnv',
    // "dig" is also a goal of a puzzle.
    'core/src/game/goal.ts meetsGoal',
    // The default rules.
    'core/src/game/setup.ts readSetup',
    // That goal again. A puzzle has the rules of Zen.
    'core/src/puzzle/check.ts checkPuzzle',
    'core/src/puzzle/check.ts wellOf',
    'core/src/puzzle/solver/position.ts positionOf',
    'core/src/rules/goal.ts goalFields',
    // "sprint" is also a speed.
    'core/src/rules/presets.ts PRACTICE_PACE',
    'core/src/rules/presets.ts presets',
    'embed/src/match/element.tsx MODE_WITH_SAME_OPTIONS',
    'react/src/config/modes.ts DEFAULT_MODE',
    'react/src/config/modes.ts PROFILES',
    // "handheld" is also a theme.
    'react/src/config/themes.ts LCD_THEMES',
    'react/src/config/themes.ts THEMES',
    'react/src/features/diagram/start.ts PLAYED_AS',
    'react/src/features/leaderboard/props.ts MODE_UNTIL_KNOWN',
    // The goal "dig", in words.
    'react/src/features/puzzle/goal-lines.ts goalLines',
    'react/src/screens/setup-screen.tsx SPEEDS',
    'server/src/config/boards.ts DEFAULT_BOARDS',
  ])
})
