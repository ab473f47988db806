import { useState } from 'react'
import { versusLocal, versusOnline } from '../activities/versus'
import { modeChoices } from '../controls/choices'
import { CheckField, Problem, SelectField, TextField } from '../controls/fields'
import { replaceParameters } from '../link/address'
import { MATCH_IDS, MATCH_LIMITS, OPPONENTS } from '../link/read-match'
import { kebabCase } from '../link/write-link'
import { RULE_FIELDS } from '../setup/rule-fields'
import { useFields } from '../setup/use-fields'
import { words as setupWords } from '../setup/words'
import { fill, useLanguage, useWords } from '../words/context'
import { LANGUAGES, TAGS } from '../words/languages'
import { SIDE, type Design } from './design'
import { words as embedWords } from './words'

const upTo = (most: number) =>
  Array.from({ length: most }, (_, index) => [String(index + 1), String(index + 1)] as const)

const setFlag = (name: string) => (isOn: boolean) => replaceParameters({ [name]: isOn ? 'true' : undefined })

/** The game, its box and its language, with the rules one click away. */
export function GameCard({ design, parameters }: { design: Design; parameters: URLSearchParams }) {
  const language = useLanguage()
  const { words } = language
  const own = useWords(embedWords)
  const { columns, rows } = useWords(setupWords)
  const { match, form, fault, autoplay, hideSettings } = design
  const [opensWithRules] = useState(
    autoplay || hideSettings || Object.keys(form.changes).some((name) => name in RULE_FIELDS && name !== 'timeLimit'),
  )
  const { field, rules, problem } = useFields({
    form,
    fault,
    hasGoal: !match,
    apart: ['timeLimit'],
    // Width and height are the box's on this page.
    relabel: { width: columns, height: rows },
    onChange: (changes) =>
      replaceParameters(Object.fromEntries(Object.entries(changes).map(([name, text]) => [kebabCase(name), text]))),
  })

  const side = (name: 'width' | 'height') => (
    <TextField
      label={`${words[name]} (px)`}
      value={design[name].text}
      inputMode="numeric"
      aria-invalid={!design[name].pixels}
      onChange={(text) => replaceParameters({ [`box-${name}`]: text })}
    />
  )

  const names = {
    versus: words.versusGroup,
    local: versusLocal.title(language).name,
    online: versusOnline.title(language).name,
  }
  const matches = MATCH_IDS.map((id) => [id, names[id]] as const)
  const count = (name: keyof typeof MATCH_LIMITS) => (
    <SelectField
      label={own[name]}
      value={parameters.get(kebabCase(name)) ?? ''}
      choices={[['', language.labels.themeDefault], ...upTo(MATCH_LIMITS[name])]}
      onChange={(text) => replaceParameters({ [kebabCase(name)]: text || undefined })}
    />
  )

  return (
    <section className="card stack">
      <h2>{own.yourGame}</h2>
      <div className="fields">
        <SelectField
          label={words.mode}
          value={match ?? form.mode}
          choices={[...modeChoices(words), ...matches]}
          onChange={(id) =>
            replaceParameters(id in OPPONENTS ? { play: id, mode: undefined } : { play: undefined, mode: id })
          }
        />
        {field('theme')}
        <SelectField
          label={own.gameLanguage}
          value={design.language}
          choices={TAGS.map((tag) => [tag, LANGUAGES[tag].name])}
          onChange={(tag) => replaceParameters({ 'game-lang': tag })}
        />
        {side('width')}
        {side('height')}
        {!match && field('timeLimit')}
        {['seed', 'speed', 'endless', 'drill'].map(field)}
        {match === 'versus' && count('level')}
        {match && count('firstTo')}
      </div>
      <Problem>{!(design.width.pixels && design.height.pixels) && fill(own.sizeProblem, SIDE)}</Problem>
      <details open={opensWithRules}>
        <summary>{own.options}</summary>
        <div className="stack">
          <div className="checks">
            {!match && <CheckField label={own.autoplay} value={autoplay} onChange={setFlag('autoplay')} />}
            <CheckField label={own.hideSettings} value={hideSettings} onChange={setFlag('hide-settings')} />
          </div>
          {rules}
        </div>
      </details>
      {problem}
    </section>
  )
}
