import type { Problem, Status } from './base/api'
import { numberText, withoutDirections } from './base/format'
import { useStatus } from './base/queries'
import { ask } from './base/server'
import { Card, Heading, Loaded } from './controls/layout'
import { ActionButton } from './controls/notices'

function Remedy({ kind, board }: Problem) {
  if (kind === 'codes') {
    return (
      <a className="button" href={`#/boards/${board}`}>
        Open the board
      </a>
    )
  }
  if (kind !== 'webhooks') return null
  return (
    <ActionButton run={() => ask('POST /webhooks/retry')} done="They are being sent again.">
      Send them again
    </ActionButton>
  )
}

function Health({ problems, version, database, webhooks }: Status) {
  return (
    <>
      {problems.map((problem, index) => (
        <div key={index} className="problem">
          <p>{withoutDirections(problem.message)}</p>
          <Remedy {...problem} />
        </div>
      ))}
      {!problems.length && <p className="all-well">All is well.</p>}
      <Card title="The server">
        <dl className="facts">
          <dt>Version</dt>
          <dd>{version}</dd>
          <dt>Database</dt>
          <dd>{database}</dd>
          <dt>Webhook</dt>
          <dd>{webhooks ? `On, with ${numberText(webhooks.waiting)} waiting to be sent` : 'Off'}</dd>
        </dl>
      </Card>
    </>
  )
}

export function HealthScreen() {
  return (
    <>
      <Heading title="Health" />
      <Loaded query={useStatus()}>{(status) => <Health {...status} />}</Loaded>
    </>
  )
}
