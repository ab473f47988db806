// Strokes on a 24 by 24 grid.
export const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  rotateCw: 'M19 15a7.5 7.5 0 1 1 0-6M20 4v5h-5',
  rotateCcw: 'M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5',
  rotate180: 'M5 20V11a6 6 0 0 1 12 0v8M13 15l4 5 4-5',
  hold: 'M5 8h14l-4-4M19 16H5l4 4',
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5v14l11-7z',
  sound: 'M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M4 9v6h3l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-4-3-3 3-3-3zM10 10v1M14 10v1',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  restart: 'M5 5v14M19 12H9M13 7l-5 5 5 5',
  hint: 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v.1',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  more: 'M5 11v2h1v-2zM11.5 11v2h1v-2zM18 11v2h1v-2z',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  close: 'M6 6l12 12M18 6L6 18',
}

export const Icon = ({ path }: { path: string }) => (
  <svg className="blocks-icon" viewBox="0 0 24 24" aria-hidden>
    <path d={path} />
  </svg>
)

export interface ToolProps {
  label: string
  path: string
  onClick: () => void
  /** Makes it a switch. */
  isOn?: boolean
  /** Of a tool that shows and hides a menu. */
  isOpen?: boolean
  name?: string
}

/** A button that is only an icon. */
export const Tool = ({ label, path, onClick, isOn, isOpen, name }: ToolProps) => (
  <button
    type="button"
    part="tool"
    className="blocks-tool"
    data-tool={name}
    title={label}
    aria-label={label}
    aria-pressed={isOn}
    aria-expanded={isOpen}
    onClick={onClick}
  >
    <Icon path={path} />
  </button>
)
