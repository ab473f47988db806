import { Announcer, Effects, Screens, Sound, Toolbar } from '@blocks/react'
import { GameProvider, Hold, KeyPad, Preview, Stats, Well, type GameProviderProps } from '@blocks/react'
import './own-layout.css'

export const OwnLayout = (props: GameProviderProps) => (
  <GameProvider mode="marathon" className="cabinet" {...props}>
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
