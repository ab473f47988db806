import { useEffect } from 'react'
import { useAddress } from './base/address'
import { useStatus } from './base/queries'
import { signOut, useToken } from './base/token'
import { BoardScreen } from './boards/board'
import { BoardsScreen } from './boards/boards'
import { Notices, tell } from './controls/notices'
import { FormScreen } from './form/form'
import { HealthScreen } from './health'
import { PlayerScreen } from './players/player'
import { PlayersScreen } from './players/players'
import { RunScreen } from './runs/run'
import { RunsScreen } from './runs/runs'
import { SignIn } from './sign-in'

function Screen({ section, id, step }: { section: string; id?: string; step?: string }) {
  if (section === 'players') return id ? <PlayerScreen id={id} /> : <PlayersScreen />
  if (section === 'runs') return id ? <RunScreen id={id} /> : <RunsScreen />
  if (section === 'health') return <HealthScreen />
  if (section === 'new' || step === 'edit') return <FormScreen board={id} />
  return id ? <BoardScreen board={id} /> : <BoardsScreen />
}

function Menu({ section }: { section: string }) {
  const { data: status } = useStatus()
  const entries = [
    { name: 'boards', label: 'Boards' },
    { name: 'players', label: 'Names', waiting: status?.heldNames },
    { name: 'runs', label: 'Runs', waiting: status?.markedRuns },
    { name: 'health', label: 'Health', waiting: status?.problems.length },
  ]
  const current = entries.find(({ name }) => name === section) ?? entries[0]
  return (
    <nav className="menu" aria-label="Sections">
      {entries.map((entry) => (
        <a key={entry.name} href={`#/${entry.name}`} aria-current={entry === current ? 'page' : undefined}>
          {entry.label} {entry.waiting ? <b>{entry.waiting > 99 ? '99+' : entry.waiting}</b> : null}
        </a>
      ))}
    </nav>
  )
}

export function App() {
  const { token } = useToken()
  const { path } = useAddress()
  const [, section = '', id, step] = path.split('/')
  useEffect(() => tell(), [path, token])
  if (!token) return <SignIn />
  return (
    <>
      <header className="top">
        <span className="brand">
          <img src="admin/icon.svg" alt="" /> Blocks
        </span>
        <Menu key={token} section={section} />
        <button className="quiet" onClick={signOut}>
          Sign out
        </button>
      </header>
      <main key={`${token} ${path}`}>
        <Screen section={section} id={id} step={step} />
      </main>
      <Notices />
    </>
  )
}
