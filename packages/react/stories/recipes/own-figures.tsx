import { Announcer, GameProvider, useGame, Well, type GameProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'

// Each selector gives a number, so its component renders again only when that number changes.
function StackHeight() {
  const rows = useGame((snapshot) => snapshot.rows.filter((row) => /[^.]/.test(row)).length)
  const height = useGame((snapshot) => snapshot.height)
  return (
    <label style={{ display: 'grid' }}>
      <span>{`Stack: ${rows} of ${height} rows`}</span>
      <meter value={rows} max={height} low={height / 2} high={height * 0.75} optimum={0} style={{ width: '100%' }} />
    </label>
  )
}

function PointsPerPiece() {
  const points = useGame(({ score, pieces }) => Math.round(score / Math.max(1, pieces)))
  return <div>{`${points} points a piece`}</div>
}

export const OwnFigures = (props: GameProviderProps) => (
  <GameProvider mode="zen" options={{ height: 14 }} {...props}>
    <Well />
    <div style={{ display: 'grid', gap: 16, width: 160 }}>
      <StackHeight />
      <PointsPerPiece />
    </div>
    <Announcer />
  </GameProvider>
)
