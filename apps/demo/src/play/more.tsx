import type { Activity } from '../activities/activity'
import { custom } from '../activities/custom'
import { replay } from '../activities/replay'
import { Icon } from '../controls/icon'
import { linkToEmbedPage } from '../link/embed-links'
import { useLanguage } from '../words/context'
import { LanguageButton } from '../words/language-panel'
import { usePlaying } from './playing'

/** The site's build adds this tag, to say that the manual and Storybook stand beside the demo. */
const IS_ON_SITE = !!document.querySelector('meta[name=blocks-site]')

/** What can stand over the game: the menu of a small screen, the languages, or the panel of an activity. */
export type OpenPanel = 'menu' | 'language' | Activity

/** The tools that serve every activity. */
export function More({ onOpen }: { onOpen(panel: OpenPanel): void }) {
  const { words } = useLanguage()
  const { link } = usePlaying()
  return (
    <div className="more">
      <nav aria-label={words.more}>
        <button type="button" className="button" onClick={() => onOpen(custom)}>
          <Icon name="custom" />
          <span>{words.custom}</span>
        </button>
        <button type="button" className="button" onClick={() => onOpen(replay)}>
          <Icon name="replays" />
          <span>{words.replays}</span>
        </button>
        <LanguageButton onClick={() => onOpen('language')} />
        <a className="button main" href={linkToEmbedPage(link)}>
          <Icon name="embed" />
          <span>{words.embedTitle}</span>
        </a>
      </nav>
      {IS_ON_SITE && (
        <p className="elsewhere">
          <a href="docs/">{words.manual}</a>
          <a href="storybook/">Storybook</a>
        </p>
      )}
      <p className="small">{words.notAffiliated}</p>
    </div>
  )
}
