import type { Match } from '@blocks/core/match'
import { BlocksMatch, type BlocksMatchProps } from '@blocks/react'
import {
  checkServer,
  checkWhole,
  MAX_FIRST_TO,
  MAX_LEVEL,
  refuseOption,
  useMatchRuntime,
  onlineChunk,
  parserWith,
  useRuntime,
  type Runtime,
} from '@blocks/react/internal'
import { readAttributes, readProp, type Reader } from '../element/attributes'
import { BRAND_ATTRIBUTES, readBrand } from '../element/brand'
import { fetchChunks } from '../element/chunks'
import { HOST_ATTRIBUTES, oneOf } from '../element/host-attributes'
import { SEAT_GETTERS, SEAT_METHODS } from '../element/seat'
import { WithSlots } from '../element/slots'
import { Link, withPreact } from '../element/view'
import { elementOf } from '../element/widget'
import css from './match.css?inline'

/** The attributes that mean what they do on `<blocks-game>`. */
const SHARED_ATTRIBUTES = [
  ...['seed', 'theme', 'hide-settings', 'lock', 'cover-pause'],
  ...['width', 'height', 'pieces', 'ghost', 'hold', 'start-level', 'garbage-rows', 'half-turns', 'kicks', 'all-spins'],
  ...['line-gravity', 'line-clear-delay-ms', 'line-gravity-delay-ms', 'entry-delay-ms', 'early-turns', 'hidden-stack'],
  ...['das-ms', 'arr-ms', 'soft-drop-ms', 'das-cut-ms', 'slam-ms'],
]

/** The rules of a match are Sprint's with garbage, so the same options suit both. */
const MODE_WITH_SAME_OPTIONS = 'sprint'

const OPPONENTS = ['bot', 'local', 'online']

const NO_SERVER = '"opponent" was ignored: a match online needs the address of a Blocks server, in "server".'

const wholeUpTo = (name: string, max: number) => (text: string) => {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : text
  checkWhole(name, value, max)
  return value
}

/** Each gives the prop of its name in camel case. */
const OWN_ATTRIBUTES: Record<string, Reader> = {
  ...HOST_ATTRIBUTES,
  opponent: oneOf('opponent', OPPONENTS),
  level: wholeUpTo('level', MAX_LEVEL),
  'first-to': wholeUpTo('first-to', MAX_FIRST_TO),
  replay: String,
  server: checkServer,
  room: String,
  'player-token': String,
}

function checkNames(names: unknown) {
  const isList = Array.isArray(names) && names.every((name) => typeof name === 'string')
  return isList ? names : refuseOption('names', 'a list of texts, such as ["Ann", "Bo"]', names)
}

interface Handle extends Runtime {
  getMatch(): Match | null
}

/** `useMatch` would give the match of the last render, and a host reads `match` straight after a change. */
function useHandle(): Handle {
  const { table } = useMatchRuntime('<blocks-match>')
  return { ...useRuntime('<blocks-match>'), getMatch: () => table.store.getState().match }
}

/** No attribute of a match is a puzzle. */
const parseShared = parserWith(() => {})

export default elementOf<BlocksMatchProps, Handle>({
  tag: 'blocks-match',
  css,
  attributes: [...SHARED_ATTRIBUTES, ...Object.keys(OWN_ATTRIBUTES), ...BRAND_ATTRIBUTES, 'names'],
  objects: ['names', 'labels', 'defaultSettings', 'sounds'],

  read(attributes, { names, sounds, ...objects }) {
    const shared = [...attributes].filter(([name]) => SHARED_ATTRIBUTES.includes(name))
    const setup = parseShared([...shared, ['mode', MODE_WITH_SAME_OPTIONS]], objects)
    const { mode, ...sharedProps } = setup.props
    const brand = readBrand(attributes, sounds)
    const own = readAttributes(attributes, OWN_ATTRIBUTES)
    const named = readProp('names', names, checkNames)
    const props: BlocksMatchProps = { ...sharedProps, ...own.props, ...brand.props, ...named.props }
    const problems = [...setup.problems, ...own.problems, ...brand.problems, ...named.problems]
    if (props.opponent !== 'online' || props.server) return { props, problems }
    return { props: { ...props, opponent: 'bot' }, problems: [...problems, NO_SERVER] }
  },

  fetchMissing: ({ opponent }) => fetchChunks([opponent === 'online' && onlineChunk]),

  createView: withPreact((props, { element, suspended, tell, link }) => (
    <WithSlots element={element}>
      {(slots) => (
        <BlocksMatch
          {...props}
          slots={slots}
          suspended={suspended}
          onUpdate={(snapshot, details) => tell('seatUpdate', { snapshot, ...details })}
          onEvent={(event, snapshot, details) => tell('seatEvent', { ...event, snapshot, ...details })}
          onMatchOver={(result) => tell('matchOver', result)}
          onRoom={(room) => tell('room', { room })}
        >
          <Link useHandle={useHandle} link={link} />
        </BlocksMatch>
      )}
    </WithSlots>
  )),

  getters: { ...SEAT_GETTERS, match: ({ getMatch }) => getMatch() },
  methods: { ...SEAT_METHODS, restart: ({ controls }) => controls.restart() },
  focus: ({ controls }) => controls.focus(),
})
