import type { ComponentProps } from 'react'
import { inThisLanguage, isPlainClick, navigate } from '../link/address'
import { focusGame } from '../play/focus-game'

/** A link within the page. It loads nothing anew, and leaves the keys with the game. */
export function PageLink({ to, onFollow, ...attributes }: { to: string; onFollow?(): void } & ComponentProps<'a'>) {
  return (
    <a
      {...attributes}
      href={inThisLanguage(to).href}
      onClick={(event) => {
        if (!isPlainClick(event)) return
        event.preventDefault()
        onFollow?.()
        navigate(to)
        focusGame()
      }}
    />
  )
}

interface LinkRowProps {
  label: string
  links: readonly { name: string; to: string; isCurrent: boolean }[]
}

/** A few short choices above the game, such as its length. Each is an address. */
export const LinkRow = ({ label, links }: LinkRowProps) => (
  <nav className="link-row" aria-label={label}>
    {links.map(({ name, to, isCurrent }) => (
      <PageLink key={to} to={to} className="button" aria-current={isCurrent || undefined}>
        {name}
      </PageLink>
    ))}
  </nav>
)
