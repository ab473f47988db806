import { useRuntime } from '../../hooks'
import { Callouts } from './callouts'
import { Sparks } from './sparks'

/** Goes inside `Well`: the pulse of a lock, the trail of a hard drop, and callouts such as DOUBLE! */
export function Effects() {
  const runtime = useRuntime('Effects')
  return (
    <>
      <Sparks runtime={runtime} />
      <Callouts runtime={runtime} />
    </>
  )
}
