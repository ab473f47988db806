import { presets } from '@blocks/core'
import type { Match } from '@blocks/core/match'
import { BlocksMatch, Effects, useControls, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor } from 'storybook/test'
import { Staged } from '../../../stories/match'
import { pressKeys } from '../../../stories/queries'

/**
 * Goes inside `Well`, and takes no props. An effect grows with the feat: a single is a nod, and a perfect clear is a party.
 * The player's setting `effects` is `full`, `light` or `off`, and under reduced motion things only fade. Each story plays
 * its moment as it opens, and again when you reload it.
 *
 * ```tsx
 * <GameProvider mode="marathon">
 *   <Well>
 *     <Effects />
 *   </Well>
 * </GameProvider>
 * ```
 */
const meta = {
  title: 'Parts/Effects',
  component: Effects,
  render: () => (
    <Well overlay={false}>
      <Effects />
    </Well>
  ),
  parameters: { provider: { seed: 'tuesday' } },
} satisfies Meta<typeof Effects>

export default meta
type Story = StoryObj<typeof meta>

const TOP = 'ZZ........\nLZZ..OO...\n'
const FOUR_ROWS = 'LJJJTOOSS.\nLLSJTTZSS.\nISSOOTZZL.\nISJOOLLLL.\n'
const ONE_ROW = 'JJ.......Z\nLLS....OOZ\nL.SSTTTOOJ'
const HIGH = 'LJJJTOOSS.\n.LSJTTZSSZ\nISSO.TZZLL\n'.repeat(6)
const DOWN_THE_SIDE = '{ArrowUp}{ArrowRight>5/} '

/** A game with these props, in which the keys bring about something that the selector finds, with that text. */
const moment = (props: object, keys: string, selector: string, text = ''): Story => ({
  parameters: { provider: { ...('rules' in props ? {} : { mode: 'zen' }), ...props } },
  async play({ canvasElement }) {
    await waitFor(() => expect(canvasElement.querySelector('canvas')).not.toBeNull())
    await pressKeys(canvasElement, keys)
    await waitFor(() => expect(canvasElement.querySelector(selector)?.textContent).toContain(text), { timeout: 4000 })
  },
})
const CALLOUT = '[part=callout]'

/** Its cells break, the rows above fall, and its points rise. */
export const Clear = moment({ board: ONE_ROW, queue: 'I' }, ' ', '.blocks-points', '+100')

export const FourRows = moment({ board: TOP + FOUR_ROWS, queue: 'I' }, DOWN_THE_SIDE, CALLOUT, 'TETRIS!')

/** A run of them is counted. */
export const BackToBack = moment(
  { board: TOP + FOUR_ROWS.repeat(3), queue: 'III' },
  DOWN_THE_SIDE.repeat(3),
  CALLOUT,
  'BACK-TO-BACK ×2',
)

export const Spin = moment(
  { board: 'LLJJ......\nLSS...ZZOO\nSSJJ.IIIIO\nJJTTT.ZZOO', queue: 'T' },
  `x${'s'.repeat(20)}x `,
  CALLOUT,
  'T-SPIN',
)

/** Press Space to go on with it. */
export const Combo = moment({ board: 'JJL....SZZ\n'.repeat(9), queue: 'IIIIIIIII' }, '   ', CALLOUT, 'COMBO ×3')

export const PerfectClear = moment({ board: 'JJLL..SSZZ\nTTTL..SZZI', queue: 'O' }, ' ', CALLOUT, 'PERFECT CLEAR')

/** The well keeps the level's light. */
export const NewLevel = moment(
  { rules: { ...presets.zen(), levels: { lines: 1, max: null } }, board: ONE_ROW, queue: 'I' },
  ' ',
  CALLOUT,
  'Level 2',
)

export const NewStage = moment({ mode: 'rush', board: TOP + FOUR_ROWS, queue: 'I' }, DOWN_THE_SIDE, CALLOUT, 'Stage 2')

function BeatTheRecord() {
  const controls = useControls()
  function play() {
    for (const drops of [1, 2]) {
      controls.end()
      controls.restart()
      for (let drop = 0; drop < drops; drop++) controls.act('hardDrop')
    }
  }
  return <button onClick={play}>Set a record, and pass it</button>
}

/** The score passes the player's best, in play. */
export const NewRecord: Story = {
  parameters: { provider: { mode: 'marathon' } },
  render: () => (
    <>
      {meta.render()}
      <BeatTheRecord />
    </>
  ),
  async play({ canvas }) {
    await userEvent.click(canvas.getByRole('button'))
    await expect(canvas.findByText('NEW BEST!')).resolves.toBeTruthy()
  },
}

export const Danger = moment({ mode: 'sprint', board: HIGH }, '{ArrowLeft}', '[data-high]')

export const LastSeconds = moment({ mode: 'ultra', options: { timeLimitMs: 10_000 } }, '{ArrowLeft}', '[data-late]')

export const Lost = moment({ mode: 'sprint', board: HIGH, queue: 'OOO' }, '  ', '.blocks-curtain')

export const Won = moment(
  { mode: 'sprint', options: { goalLines: 1 }, board: ONE_ROW, queue: 'I' },
  ' ',
  '[data-status=over]',
)

/** Handheld's theme blinks and wipes, in one ink. */
export const OnAnLcd = moment(
  { mode: 'marathon', theme: 'handheld', board: TOP + FOUR_ROWS, queue: 'I' },
  DOWN_THE_SIDE,
  CALLOUT,
  'TETRIS!',
)

function topOutRival(match: Match) {
  match.start()
  const rival = match.games[1]!
  setTimeout(() => {
    while (rival.snapshot().status === 'playing') rival.act('hardDrop')
  }, 800)
}

export const KnockOut: Story = {
  parameters: { provider: null, layout: 'padded', box: {} },
  render: () => (
    <BlocksMatch seed="tuesday" storageKey={null}>
      <Staged stage={topOutRival} />
    </BlocksMatch>
  ),
  play: ({ canvas }) => expect(canvas.findByText('K.O.', {}, { timeout: 4000 })).resolves.toBeTruthy(),
}
