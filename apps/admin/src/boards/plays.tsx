import { useState } from 'react'
import { counted, dayText } from '../base/format'
import { useAnswer } from '../base/queries'
import { Card, Loaded } from '../controls/layout'

type Day = { day: string; plays: number }

const textOf = ({ day, plays }: Day) => `${dayText(day)}: ${counted(plays, 'play')}`

/** A pointer or the arrow keys choose the day whose number is shown. */
function Chart({ days }: { days: Day[] }) {
  const [chosen, setChosen] = useState(Infinity)
  const index = Math.max(0, Math.min(chosen, days.length - 1))
  const most = Math.max(...days.map(({ plays }) => plays))
  const total = days.reduce((sum, { plays }) => sum + plays, 0)
  return (
    <>
      <div
        className="chart"
        role="slider"
        tabIndex={0}
        aria-label="Day"
        aria-valuemin={0}
        aria-valuemax={days.length - 1}
        aria-valuenow={index}
        aria-valuetext={textOf(days[index]!)}
        onKeyDown={({ key }) => setChosen(index + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'))}
      >
        {days.map(({ day, plays }, each) => (
          <div key={day} data-chosen={each === index || undefined} onPointerEnter={() => setChosen(each)}>
            <div style={{ height: `${(100 * plays) / most}%` }} />
          </div>
        ))}
      </div>
      <p className="spread">
        <b>{textOf(days[index]!)}</b>
        <span className="hint">
          {counted(total, 'play')} in {counted(days.length, 'day')}
        </span>
      </p>
    </>
  )
}

export function Plays({ board }: { board: string }) {
  return (
    <Card title="Plays a day">
      <Loaded query={useAnswer('GET /boards/:board/plays', { board }, { refetchInterval: 30_000 })}>
        {({ days }) => (days.some(({ plays }) => plays) ? <Chart days={days} /> : <p className="empty">None yet.</p>)}
      </Loaded>
    </Card>
  )
}
