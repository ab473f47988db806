import { Announcer, GameProvider, KeyPad, Stats, Well, type GameProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'

const picture = `
  L.L.OOO.J.J.
  L.L.O.O.J.J.
  LLL.O.O.JJJ.
  ..L.O.O...J.
  ..L.OOO...J.`

// The page has no other use for the keys, so they count anywhere in it.
export const NotFound = (props: GameProviderProps) => (
  <section style={{ display: 'grid', justifyItems: 'center', textAlign: 'center' }}>
    <h1>This page fell through a gap</h1>
    <GameProvider
      mode="marathon"
      options={{ width: 12, height: 12, hold: false }}
      board={picture}
      keyboard="page"
      storageKey={null}
      style={{ display: 'grid', justifyItems: 'center' }}
      {...props}
    >
      <Well />
      <Stats show={['lines']} />
      <KeyPad />
      <Announcer />
    </GameProvider>
  </section>
)
