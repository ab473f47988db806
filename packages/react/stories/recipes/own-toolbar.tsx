import { GameProvider, Screens, Sound, Study, Well, useControls, useGameStore } from '@blocks/react'
import type { GameProviderProps } from '@blocks/react'
import '@blocks/react/styles.css'
import { useStore } from 'zustand'

const TOOLS = { pause: 'Pause', undo: 'Undo', hint: 'Hint', settings: 'Settings' } as const

function Tools() {
  const store = useGameStore()
  const { request, changeSettings } = useControls()
  const can = useStore(store, (state) => state.can)
  const volume = useStore(store, (state) => state.settings.volume)
  return (
    <div style={{ display: 'grid', gap: 8 }}>
      {(Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((name) => (
        <button
          key={name}
          type="button"
          style={{ padding: 8 }}
          disabled={!can.includes(name)}
          onClick={() => request(name)}
        >
          {TOOLS[name]}
        </button>
      ))}
      <label style={{ display: 'grid' }}>
        Volume: {volume}
        <input
          type="range"
          value={volume}
          onChange={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
        />
      </label>
    </div>
  )
}

export const OwnToolbar = (props: GameProviderProps) => (
  <GameProvider mode="zen" {...props}>
    <Well>
      <Study />
    </Well>
    <Tools />
    <Screens />
    <Sound />
  </GameProvider>
)
