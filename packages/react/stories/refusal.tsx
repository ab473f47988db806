import { Component, type ReactNode } from 'react'

interface RefusalProps {
  /** The story is tried again whenever these change. */
  args: object
  children: ReactNode
}

interface RefusalState {
  args: object
  message?: string
}

/** A part throws for a bad prop, as a half-typed picture is. This shows its message in place, until the value is right. */
export class Refusal extends Component<RefusalProps, RefusalState> {
  override state: RefusalState = { args: this.props.args }

  static getDerivedStateFromError = (error: unknown) => ({
    message: error instanceof Error ? error.message : String(error),
  })

  override componentDidUpdate() {
    if (this.state.args !== this.props.args) this.setState({ args: this.props.args, message: undefined })
  }

  override render() {
    if (this.state.message === undefined) return this.props.children
    return (
      <p className="story-refusal" role="alert">
        <b>These props are refused.</b>
        <span>{this.state.message}</span>
      </p>
    )
  }
}
