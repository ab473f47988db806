import { useEffect, useId, useRef } from 'react'
import { GROUPS, type Activity } from '../activities/activity'
import { linkToActivity, ON_OFFER } from '../activities/find'
import { PageLink } from '../controls/page-link'
import { useLanguage, useWords } from '../words/context'

function Emblem({ emblem, color }: NonNullable<Activity['menu']>) {
  const rows = emblem.split(' ')
  return (
    <svg className="emblem" viewBox={`${rows[0]!.length / 2 - 2} ${rows.length / 2 - 2} 4 4`} fill={color} aria-hidden>
      {rows.flatMap((row, y) =>
        [...row].map(
          (cell, x) =>
            cell === '#' && <rect key={`${x} ${y}`} x={x + 0.05} y={y + 0.05} width={0.9} height={0.9} rx={0.18} />,
        ),
      )}
    </svg>
  )
}

interface ListProps {
  current: Activity
  /** A link was followed. */
  onFollow(): void
  onOpenPanel(activity: Activity): void
}

function Entry({ activity, current, onFollow, onOpenPanel }: ListProps & { activity: Activity }) {
  const { name, about } = useWords(activity.title)
  const face = (
    <>
      <Emblem {...activity.menu!} />
      <b>{name}</b>
      <small>{about}</small>
    </>
  )
  return activity.View ? (
    <PageLink
      className="activity"
      to={linkToActivity(activity)}
      aria-current={activity === current ? 'page' : undefined}
      onFollow={onFollow}
    >
      {face}
    </PageLink>
  ) : (
    <button type="button" className="activity" onClick={() => onOpenPanel(activity)}>
      {face}
    </button>
  )
}

/** Every activity, in its group, with a line that says what it is. */
export function ActivityList(props: ListProps) {
  const { words } = useLanguage()
  const list = useRef<HTMLElement>(null)
  const id = useId()
  const { current } = props

  // On a phone the list is a strip that scrolls.
  useEffect(() => {
    const strip = list.current!
    const link = strip.querySelector<HTMLElement>('[aria-current]')
    if (!link) return
    const centre = () => {
      strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2
      strip.scrollTop = link.offsetTop - (strip.clientHeight - link.offsetHeight) / 2
    }
    centre()
    // Turning the phone turns the strip, which loses its place.
    const observer = new ResizeObserver(centre)
    observer.observe(strip)
    return () => observer.disconnect()
  }, [current, words])

  return (
    <nav ref={list} className="activities" aria-label={words.modes}>
      {GROUPS.map((group) => {
        const members = ON_OFFER.filter(({ menu }) => menu?.group === group)
        return (
          members.length > 0 && (
            <div key={group} role="group" aria-labelledby={id + group}>
              <p id={id + group}>{words[`${group}Group`]}</p>
              {members.map((activity) => (
                <Entry key={activity.id} activity={activity} {...props} />
              ))}
            </div>
          )
        )
      })}
    </nav>
  )
}
