import { BlocksGame, parseSetup, setupNames, useControls, type BlocksGameProps, type Controls } from '@blocks/react'
import { checkServer } from '@blocks/react/internal'
import { readAttributes, type Reader } from '../element/attributes'
import { HOST_ATTRIBUTES } from '../element/host-attributes'
import { Link, withPreact } from '../element/view'
import { elementOf } from '../element/widget'
import css from './game.css?inline'

/**
 * Attributes that `parseSetup` does not read, since a visitor's link must not set them. Each gives the prop of its name
 * in camel case.
 */
const OWN_ATTRIBUTES: Record<string, Reader> = {
  ...HOST_ATTRIBUTES,
  server: checkServer,
  leaderboard: String,
  'player-token': String,
}

export default elementOf<BlocksGameProps, Controls>({
  tag: 'blocks-game',
  css,
  attributes: [...setupNames, ...Object.keys(OWN_ATTRIBUTES), 'rules'],
  objects: ['rules', 'puzzle', 'labels', 'defaultSettings'],
  readsText: ['puzzle'],

  read(attributes, objects) {
    const setup = parseSetup(attributes, objects)
    const own = readAttributes(attributes, OWN_ATTRIBUTES)
    return { props: { ...setup.props, ...own.props }, problems: [...setup.problems, ...own.problems] }
  },

  createView: withPreact((props, { suspended, tell, link }) => (
    <BlocksGame
      {...props}
      suspended={suspended}
      onUpdate={(snapshot, details) => tell('update', { snapshot, ...details })}
      onEvent={(event, snapshot) => event.type !== 'gameOver' && tell(event.type, { ...event, snapshot })}
      onRanked={(verdict) => tell('ranked', verdict)}
      onGameOver={(snapshot, details) => {
        const event = { type: 'gameOver', timeMs: snapshot.timeMs, reason: snapshot.over?.reason }
        tell(event.type, { ...event, snapshot, ...details })
      }}
    >
      <Link useHandle={useControls} link={link} />
    </BlocksGame>
  )),

  getters: { game: (controls) => controls.getGame() },
  methods: {
    restart: (controls, options?: { seed?: string | number }) => controls.restart(options),
    undo: (controls) => controls.undo(),
    redo: (controls) => controls.redo(),
    hint: (controls) => controls.hint(),
  },
  focus: (controls) => controls.focus(),
})
