import { GarbageMeter, MatchProvider, Seat, Well } from '@blocks/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { UnderWay } from '../../stories/match'
import { find } from '../../stories/queries'

/** The garbage that is coming to the nearest seat, a mark for each row. Put it beside that seat's `Well`. */
const meta = {
  title: 'Parts/GarbageMeter',
  component: GarbageMeter,
  render: () => (
    <MatchProvider level={1} seed="tuesday" storageKey={null}>
      <Seat index={0}>
        <GarbageMeter />
        <Well overlay={false} />
      </Seat>
      <UnderWay />
    </MatchProvider>
  ),
} satisfies Meta<typeof GarbageMeter>

export default meta

/** Four solid rows will rise after the next piece that clears nothing. Three striped ones are still waiting. */
export const ReadyAndWaiting: StoryObj<typeof meta> = {
  play: ({ canvasElement }) =>
    waitFor(() => expect(find(canvasElement, 'part', 'meter').dataset).toMatchObject({ rows: '7', ready: '4' })),
}
