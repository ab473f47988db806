// Strokes on a 24 by 24 grid.
const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M19 12H5M11 6l-6 6 6 6',
  link: 'M10 14l4-4M8.5 11.5L6 14a2.8 2.8 0 0 0 4 4l2.5-2.5M15.5 12.5L18 10a2.8 2.8 0 0 0-4-4l-2.5 2.5',
  check: 'M5 13l4 4L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  custom: 'M6 4v16M12 4v16M18 4v16M4 15h4M10 8h4M16 13h4',
  replays: 'M4 12a8 8 0 1 0 2.5-5.8M5 3v4.5h4.5M10.5 9.5v5l4-2.5z',
  embed: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  language: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
}

export type IconName = keyof typeof ICONS

export const Icon = ({ name }: { name: IconName }) => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden>
    <path d={ICONS[name]} />
  </svg>
)

export const IconButton = ({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) => (
  <button type="button" className="icon-button" aria-label={label} title={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
)
