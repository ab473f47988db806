import { setupNames, type BlocksGameProps } from '@blocks/react'
import {
  checkServer,
  chunksOfGame,
  GameOnDemand,
  parseOnDemand,
  useRuntime,
  type Runtime,
} from '@blocks/react/internal'
import { mergeReadings, readAttributes, type Reader } from '../element/attributes'
import { BRAND_ATTRIBUTES, readBrand } from '../element/brand'
import { fetchChunks } from '../element/chunks'
import { HOST_ATTRIBUTES } from '../element/host-attributes'
import { SEAT_GETTERS, SEAT_METHODS } from '../element/seat'
import { WithSlots } from '../element/slots'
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

const NO_REPLAY = '"replay" was ignored: to show a replay, use <blocks-replay>, which comes through blocks.js.'

const useHandle = () => useRuntime('<blocks-game>')

export default elementOf<BlocksGameProps, Runtime>({
  tag: 'blocks-game',
  css,
  attributes: [...setupNames, ...Object.keys(OWN_ATTRIBUTES), ...BRAND_ATTRIBUTES, 'rules'],
  objects: ['rules', 'puzzle', 'labels', 'defaultSettings', 'sounds'],
  readsText: ['puzzle'],

  read(attributes, { sounds, ...objects }) {
    const setup = parseOnDemand(attributes, objects)
    const brand = readBrand(attributes, sounds)
    const own = readAttributes(attributes, OWN_ATTRIBUTES)
    const { props, problems } = mergeReadings([setup, own, brand])
    return { props, problems: attributes.has('replay') ? [...problems, NO_REPLAY] : problems }
  },

  fetchMissing: (props) => fetchChunks(chunksOfGame(props)),

  createView: withPreact((props, { element, suspended, tell, link }) => (
    <WithSlots element={element}>
      {(slots) => (
        <GameOnDemand
          {...props}
          slots={slots}
          suspended={suspended}
          onUpdate={(snapshot, details) => tell('update', { snapshot, ...details })}
          onEvent={(event, snapshot) => event.type !== 'gameOver' && tell(event.type, { ...event, snapshot })}
          onRanked={(verdict) => tell('ranked', verdict)}
          onGameOver={(snapshot, details) => {
            const event = { type: 'gameOver', timeMs: snapshot.timeMs, reason: snapshot.over?.reason }
            tell(event.type, { ...event, snapshot, ...details })
          }}
        >
          <Link useHandle={useHandle} link={link} />
        </GameOnDemand>
      )}
    </WithSlots>
  )),

  getters: SEAT_GETTERS,
  methods: {
    ...SEAT_METHODS,
    restart: ({ controls }, options?: { seed?: string | number }) => controls.restart(options),
    undo: ({ controls }) => controls.undo(),
    redo: ({ controls }) => controls.redo(),
    hint: ({ controls }) => controls.hint(),
  },
  focus: ({ controls }) => controls.focus(),
})
