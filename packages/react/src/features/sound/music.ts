import { complain } from '../../base/complain'
import { listen } from '../../base/listen'
import { together, type Stop } from '../../base/signal'
import { isAttended, type Runtime } from '../../runtime/runtime'

/** Where two share a device, the music follows the first of them. */
function isWanted(runtime: Runtime) {
  const { status, inView } = runtime.session.store.getState()
  const { sound, music, musicVolume } = runtime.store.getState().settings
  const isOn = sound && music && musicVolume > 0
  return isOn && inView && status === 'playing' && isAttended(runtime) && runtime.router.players()[0] === runtime.seat
}

/** Returns what plays a host's music for a seat. The file is streamed, so that it may be of any length. */
export function createMusic(address: string) {
  let hasFailed = false

  function fail() {
    if (!hasFailed) complain('The music', address, 'it is missing, or is not a sound that this browser can play')
    hasFailed = true
  }

  return (runtime: Runtime): Stop => {
    const { store, session, router } = runtime
    let audio: HTMLAudioElement | undefined

    function keepInStep() {
      if (hasFailed || !isWanted(runtime)) return void (audio?.paused === false && audio.pause())
      audio ??= Object.assign(new Audio(address), { loop: true, onerror: fail })
      const volume = store.getState().settings.musicVolume / 100
      if (audio.volume !== volume) audio.volume = volume
      // A browser may refuse until the player's next input, at which this is tried again.
      if (audio.paused) audio.play().catch(() => {})
    }

    keepInStep()
    return together(
      store.subscribe(keepInStep),
      session.store.subscribe(keepInStep),
      session.store.subscribe(({ status }) => audio && status === 'over' && (audio.currentTime = 0)),
      listen(router.root()!, { pointerup: keepInStep }),
      () => {
        if (!audio) return
        // This also ends its download.
        audio.removeAttribute('src')
        audio.load()
      },
    )
  }
}
