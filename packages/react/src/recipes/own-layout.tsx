import { Effects, GameProvider, Hold, KeyPad, Preview, Screens, Sound, Stats, Toolbar, Well } from '@blocks/react'
import type { GameProviderProps } from '@blocks/react'
import './own-layout.css'

export const OwnLayout = (props: GameProviderProps) => (
  <GameProvider mode="marathon" className="cabinet" {...props}>
    <header>
      <Preview count={3} direction="row" />
      <Hold />
    </header>
    <Well>
      <Effects />
    </Well>
    <aside>
      <Stats show={['score', 'lines', 'level', 'time']} />
      <Toolbar />
    </aside>
    <KeyPad variant="keys" />
    <Screens />
    <Sound />
  </GameProvider>
)
