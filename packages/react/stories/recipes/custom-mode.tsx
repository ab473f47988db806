import { presets, type Rules } from '@blocks/core'
import { BlocksGame, type BlocksGameProps } from '@blocks/react'
import '@blocks/react/styles.css'

// Dig: eight lines in a minute, through garbage, with chains.
const dig: Rules = {
  ...presets.sprint({ height: 16, garbageRows: 8, lineGravity: 'cascade', lineGravityDelayMs: 40 }),
  goalLines: 8,
  timeLimitMs: 60_000,
  previews: 2,
}

export const CustomMode = (props: BlocksGameProps) => <BlocksGame rules={dig} {...props} />
