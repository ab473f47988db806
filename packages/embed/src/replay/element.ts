import { checkChoice, THEMES } from '@blocks/react/internal'
import { readAttributes } from '../element/attributes'
import { elementOf } from '../element/widget'
import css from './replay.css?inline'
import { createView, fetchMissing, type Props } from './view'

const FLAGS = ['autoplay', 'loop', 'coach']

function readTheme(text: string) {
  const theme = text.trim().toLowerCase()
  checkChoice('theme', THEMES, theme)
  return theme
}

export default elementOf<Props, never>({
  tag: 'blocks-replay',
  css,
  attributes: ['replay', 'theme', ...FLAGS],
  objects: ['labels'],
  readContent: (element) => element.textContent,

  read(attributes, objects, content) {
    const { props, problems } = readAttributes(attributes, { theme: readTheme })
    const flags = FLAGS.map((name) => [name, (attributes.get(name) ?? 'false').trim().toLowerCase() !== 'false'])
    const replay = attributes.get('replay') ?? content
    return { props: { replay, ...props, ...Object.fromEntries(flags), ...objects }, problems }
  },

  fetchMissing,
  createView,
  getters: {},
  methods: {},
})
