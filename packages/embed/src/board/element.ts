// A still diagram is drawn with the DOM alone. Preact, and the code that reads a fumen, come only for those that need them.
import { createWords, diagramEnglish, drawFault, drawFigure, readSteps, rootOf } from '@blocks/react/internal'
import type { Host } from '../element/kind'
import { elementOf } from '../element/widget'
import css from './board.css?inline'
import { make } from './make'
import { readBoard, textIn, type BoardProps } from './props'

let lesson: typeof import('./lesson') | undefined
let fumen: typeof import('./fumen') | undefined

function fetchMissing(props: BoardProps) {
  if (props.fumen ? lesson && fumen : !props.playable || lesson) return
  return Promise.all([
    import('./lesson').then((code) => (lesson = code)),
    props.fumen && import('./fumen').then((code) => (fumen = code)),
  ])
}

let isFirst = true

/** A page that is printed, or read aloud, needs its diagrams that are out of view too. They cost little once one is here. */
function wantTheRest() {
  if (!isFirst) return
  isFirst = false
  for (const other of document.querySelectorAll('blocks-board')) other.ready?.catch(() => {})
}

function createView(root: ShadowRoot, report: (error: unknown) => void) {
  let showLesson: ReturnType<NonNullable<typeof lesson>['createLessonView']> | undefined
  let still: Element | undefined

  function showStill(props: BoardProps) {
    const words = createWords(props.labels, diagramEnglish)
    const steps = readSteps(props)
    const content =
      typeof steps === 'string'
        ? drawFault(make, steps, words)
        : drawFigure(make, steps[0]!.picture, { words, label: props.label })
    still?.remove()
    root.append((still = make('span', rootOf(props.theme, props.pieces), content) as Element))
  }

  function show(props: BoardProps, host: Host<never>) {
    queueMicrotask(wantTheRest)
    if (!showLesson && !props.fumen && !props.playable) return showStill(props)
    showLesson ??= lesson!.createLessonView(root, report)
    showLesson(props, host, fumen?.readFumen)
  }

  return show
}

export default elementOf<BoardProps, never>({
  tag: 'blocks-board',
  css,
  attributes: ['board', 'fumen', 'next', 'hold', 'outline', 'label', 'page', 'height', 'pieces', 'theme', 'playable'],
  objects: ['pieces', 'labels'],
  readsText: ['pieces'],
  readContent: textIn,
  read: readBoard,
  fetchMissing,
  createView,
  getters: {},
  methods: {},
})
