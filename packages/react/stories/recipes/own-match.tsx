import { Announcer, GarbageMeter, Hold, KeyPad, Preview, Screens, Sound, Stats, Well } from '@blocks/react'
import { MatchProvider, Seat, useMatch, type MatchProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'

// This can go in your own stylesheet instead.
const css = `
.duel {
  --blocks-cell-size: 14px;
  gap: 16px 28px;

  h3 {
    flex: 100%;
    margin: 0;
    font: 700 18px system-ui;
    text-align: center;
  }

  .side {
    display: grid;
    gap: 8px;
    align-content: start;
  }
}
`

function Score() {
  const { players } = useMatch()
  return <h3>{players.map(({ name, wins }) => `${name}: ${wins}`).join(' · ')}</h3>
}

export const OwnMatch = (props: MatchProviderProps) => (
  <MatchProvider level={3} className="duel" {...props}>
    <style>{css}</style>
    <Score />
    {[0, 1].map((index) => (
      <Seat key={index} index={index}>
        <GarbageMeter />
        <Well />
        <div className="side">
          <Hold />
          <Preview count={2} />
          <Stats show={['attack']} />
        </div>
      </Seat>
    ))}
    <KeyPad />
    <Screens />
    <Sound />
    <Announcer />
  </MatchProvider>
)
