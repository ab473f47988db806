import { Announcer, Effects, Screens, Sound, Toolbar } from '@blocks/react'
import { GameProvider, Hold, KeyPad, Preview, Stats, Well, type GameProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'

// This can go in your own stylesheet instead.
const css = `
.cabinet {
  --blocks-cell-size: 18px;
  display: grid;
  grid-template-columns: auto auto;
  gap: 12px 16px;
  width: fit-content;
  padding: 16px;

  .top,
  [data-part='keypad'] {
    grid-column: 1 / -1;
  }

  .top {
    display: grid;
    grid-template-columns: subgrid;
  }

  .side {
    display: grid;
    align-self: stretch;
    align-content: space-between;
  }
}
`

export const OwnLayout = (props: GameProviderProps) => (
  <GameProvider mode="marathon" className="cabinet" {...props}>
    <style>{css}</style>
    <div className="top">
      <Preview count={3} direction="row" />
      <Hold />
    </div>
    <Well>
      <Effects />
    </Well>
    <div className="side">
      <Stats show={['score', 'lines', 'level', 'time']} />
      <Toolbar />
    </div>
    <KeyPad variant="keys" />
    <Screens />
    <Sound />
    <Announcer />
  </GameProvider>
)
