import { isRace } from '@blocks/core'
import { useGameState, type Runtime } from '../hooks'
import { commandName, keyCap, useBindings } from '../parts/key-names'
import { Slot } from '../parts/slots'
import { useDialogWords } from '../words/dialogs'

export function Help({ runtime }: { runtime: Runtime }) {
  const words = useDialogWords()
  const rules = useGameState(runtime, (state) => state.game.rules)
  const settings = useGameState(runtime, (state) => state.settings)
  const bindings = useBindings(runtime)
  const lines = [
    words('ruleBasics'),
    rules.goalLines && words('ruleGoal', { count: rules.goalLines }),
    rules.digRows && words('ruleDig', { count: rules.digRows }),
    rules.goalScore && words('ruleGoalScore', { score: rules.goalScore }),
    rules.timeLimitMs &&
      words(isRace(rules) ? 'ruleDeadline' : 'ruleTimeLimit', { time: words.time(rules.timeLimitMs) }),
    rules.stages && words('ruleStages'),
    rules.gravityMs ? rules.levels && words('ruleLevels', { count: rules.levels.lines }) : words('ruleNoGravity'),
    rules.gravityMs?.includes(0) && words('ruleInstant'),
    rules.earlyTurns && words('ruleEarlyTurns'),
    rules.risingMs && words('ruleRising'),
    rules.hiddenStack && words('ruleHidden'),
    rules.attack && words('ruleGarbage'),
    rules.spins && words('ruleSpins'),
    rules.lineGravity !== 'naive' && words('ruleChains'),
    settings.slamMs > 0 && words('ruleSlam'),
    settings.touch === 'swipes' && words('ruleSwipes'),
  ]
  return (
    <>
      <Slot name="help" />
      {lines.map((line) => line && <p key={line}>{line}</p>)}
      <p data-hint="gestures">
        {[
          words('swipesHint'),
          words('tapHint'),
          rules.hold ? words('holdHint') : '',
          rules.softDrop ? words('restHint') : '',
        ].join(' ')}
      </p>
      <b>{words('keys')}</b>
      <dl>
        {bindings.map(([command, keys]) => (
          <div key={command} className="blocks-binding">
            <dt>{commandName(command, words)}</dt>
            <dd>{keys.length ? keys.map((key) => <kbd key={key}>{keyCap(key, words)}</kbd>) : words('sayNone')}</dd>
          </div>
        ))}
      </dl>
      <p>{words('ruleGamepad')}</p>
    </>
  )
}
