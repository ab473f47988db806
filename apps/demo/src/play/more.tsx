import { Icon } from '../controls/icon'
import { inThisLanguage } from '../link/address'
import { LanguageButton } from '../panels/language-panel'
import { useLanguage } from '../words/context'

export type PanelName = 'menu' | 'custom' | 'positions' | 'replays' | 'language'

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
