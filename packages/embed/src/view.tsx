import { BlocksGame, useControls, type BlocksGameProps, type Controls } from '@blocks/react'
import { Component } from 'react'

interface ViewProps {
  game: BlocksGameProps
  onControls(controls: Controls): void
}

function ControlsLink({ onControls }: Pick<ViewProps, 'onControls'>) {
  onControls(useControls())
  return null
}

/** Keeps a fault inside the element. It tries once more without the host's own labels and settings, then stays empty. */
export class View extends Component<ViewProps, { faults: number }> {
  override state = { faults: 0 }

  override componentDidCatch(error: unknown) {
    console.error('<blocks-game>', error)
    this.setState(({ faults }) => ({ faults: faults + 1 }))
  }

  override componentDidUpdate({ game }: ViewProps) {
    if (this.state.faults && game !== this.props.game) this.setState({ faults: 0 })
  }

  override render() {
    const { faults } = this.state
    const { game, onControls } = this.props
    return faults > 1 ? null : (
      <BlocksGame key={faults} {...game} {...(faults > 0 && { labels: undefined, defaultSettings: undefined })}>
        <ControlsLink onControls={onControls} />
      </BlocksGame>
    )
  }
}
