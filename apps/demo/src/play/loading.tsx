import { Component, Suspense, type ReactNode } from 'react'
import { useLanguage } from '../words/context'

export function LoadFailure() {
  const { words } = useLanguage()
  return (
    <div className="failure stack">
      <p role="alert">{words.activityFailed}</p>
      <button type="button" className="button main" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </div>
  )
}

/** Waits for code that is loaded on demand. If that fails it shows `failure`, and the rest of the page lives on. */
export class Loading extends Component<{ failure: ReactNode; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override render() {
    return this.state.hasFailed ? this.props.failure : <Suspense>{this.props.children}</Suspense>
  }
}
