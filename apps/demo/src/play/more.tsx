import { Icon } from '../controls/icon'
import { inThisLanguage } from '../link/address'
import { useLanguage } from '../words/context'
import { LANGUAGES, matchLanguage } from '../words/languages'

export type PanelName = 'menu' | 'custom' | 'positions' | 'replays' | 'language'

export function LanguageButton({ onClick }: { onClick(): void }) {
  const { words, labels } = useLanguage()
  const { name } = LANGUAGES[matchLanguage(labels.locale)!]
  return (
    <button type="button" className="button" aria-label={`${words.language}: ${name}`} onClick={onClick}>
      <Icon name="language" />
      {name}
    </button>
  )
}

/** All that the site offers besides its modes. */
export function More({ onOpen }: { onOpen(panel: PanelName): void }) {
  const { words } = useLanguage()
  return (
    <div className="more">
      <nav aria-label={words.more}>
        {(['custom', 'positions', 'replays'] as const).map((name) => (
          <button key={name} type="button" className="button" onClick={() => onOpen(name)}>
            <Icon name={name} />
            {words[name]}
          </button>
        ))}
        <LanguageButton onClick={() => onOpen('language')} />
        <a className="button main" href={inThisLanguage('embed.html').href}>
          <Icon name="embed" />
          {words.embedTitle}
        </a>
      </nav>
      <p className="small">{words.notAffiliated}</p>
    </div>
  )
}
