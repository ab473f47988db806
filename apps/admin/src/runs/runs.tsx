import { useAnswer } from '../base/queries'
import { Heading, Loaded } from '../controls/layout'
import { Pager, useChosenList, usePage } from '../controls/lists'
import { RunList } from './list'

const LISTS = {
  marked: { label: 'Worth a look', empty: 'No run is marked.' },
  removed: { label: 'Removed', empty: 'You have not removed a run.' },
}

export function RunsScreen() {
  const { show, chooser } = useChosenList(LISTS)
  const query = useAnswer('GET /runs', { query: { show, ...usePage() } })
  return (
    <>
      <div>
        <Heading title="Runs" />
        <p className="hint">A run that a program may have played is marked for you. It counts until you remove it.</p>
      </div>
      <div className="card">
        {chooser}
        <Loaded query={query}>
          {({ runs, hasMore }) => (
            <>
              <RunList runs={runs} empty={LISTS[show].empty} withNames />
              <Pager hasMore={hasMore} />
            </>
          )}
        </Loaded>
      </div>
    </>
  )
}
