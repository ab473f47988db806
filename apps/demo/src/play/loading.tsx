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

export const Waiting = () => (
  <p className="waiting" role="status">
    {useLanguage().words.loading}
  </p>
)

interface LoadingProps {
  meanwhile?: ReactNode
  failure: ReactNode
  children: ReactNode
}

/** Waits for code that is loaded on demand. If that fails it shows `failure`, and the rest of the page lives on. */
export class Loading extends Component<LoadingProps, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override render() {
    const { meanwhile, failure, children } = this.props
    return this.state.hasFailed ? failure : <Suspense fallback={meanwhile}>{children}</Suspense>
  }
}
