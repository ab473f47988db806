import { CheckField } from '../controls/fields'
import { replaceParameters } from '../link/address'
import { useLanguage, useWords } from '../words/context'
import { SHOWN, type Design } from './design'
import { FoldingCard } from './folding-card'
import { words as ownWords } from './own-words'

/** Which figures and tools show. */
export function ShownCard({ design }: { design: Design }) {
  const words = useWords(ownWords)
  const { labels } = useLanguage()

  function checks(list: keyof typeof SHOWN) {
    const chosen: readonly string[] = design[list] ?? []
    const set = (names: readonly string[]) => replaceParameters({ [list]: names.join() || undefined })
    return (
      <fieldset className="fields">
        <legend>{words[list]}</legend>
        {SHOWN[list].map((name) => (
          <CheckField
            key={name}
            label={labels[name]}
            value={chosen.includes(name)}
            onChange={(isOn) => set(isOn ? [...chosen, name] : chosen.filter((other) => other !== name))}
          />
        ))}
      </fieldset>
    )
  }

  return (
    <FoldingCard title={words.shown} isUsed={!!(design.figures ?? design.toolbar)}>
      <p className="small">{words.shownAbout}</p>
      {checks('figures')}
      {checks('toolbar')}
    </FoldingCard>
  )
}
