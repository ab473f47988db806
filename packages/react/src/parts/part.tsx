import type { Rules } from '@blocks/core'
import { useContext, type ForwardedRef, type HTMLAttributes } from 'react'
import { RuntimeContext } from '../hooks'
import { checkChoice } from '../base/check'
import { needsPatterns, THEMES, type Theme } from '../config/themes'
import { warnIfUnstyled } from './stylesheet'
import { CellContext, type RenderCell } from './cells'

/** What every part passes to its root. */
export type PartProps = HTMLAttributes<HTMLDivElement>

/** What a part takes to draw with no provider. */
export interface DiagramProps extends PartProps {
  /** With no provider: the set that the letters belong to. Default `'tetrominoes'`. */
  pieces?: Rules['pieces']
  /** With no provider: the look. Default `'auto'`. */
  theme?: Theme
  /** Draws what goes inside each filled cell. Default the provider's. */
  renderCell?: RenderCell
}

interface RootProps extends DiagramProps {
  name: string
  rootRef: ForwardedRef<HTMLDivElement>
}

/** The root element of a part. Outside a provider it carries the theme itself. */
export function Root({ name, rootRef, className = '', theme, pieces, renderCell, children, ...attributes }: RootProps) {
  const isAlone = !useContext(RuntimeContext)
  checkChoice('theme', THEMES, theme)
  return (
    <div
      part={name}
      {...attributes}
      ref={rootRef}
      className={`${isAlone || theme ? 'blocks ' : ''}blocks-part blocks-${name} ${className}`}
      data-part={name}
      data-patterns={needsPatterns(pieces) ? '' : undefined}
      data-blocks-theme={theme ?? (isAlone ? 'auto' : undefined)}
    >
      {isAlone && <span hidden ref={(probe) => void (probe && warnIfUnstyled(probe))} />}
      {renderCell ? <CellContext.Provider value={renderCell}>{children}</CellContext.Provider> : children}
    </div>
  )
}
