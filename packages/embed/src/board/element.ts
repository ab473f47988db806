// A still diagram is drawn with the DOM alone. Preact, and the code that reads a fumen, come only for those that need them.
import { createWords, diagramEnglish, drawFault, drawFigure, readSteps, rootOf } from '@blocks/react/internal'
import type { Host } from '../element/kind'
import { elementOf } from '../element/widget'
import css from './board.css?inline'
import { make } from './make'
import { readBoard, textIn, type BoardProps } from './props'

let lesson: typeof import('./lesson') | undefined
let fumen: typeof import('./fumen') | undefined

const lacksCode = (props: BoardProps) => (props.fumen ? !lesson || !fumen : props.playable && !lesson)

async function fetchCode(props: BoardProps) {
  if (!lacksCode(props)) return
  await Promise.all([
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
  let latest: BoardProps
  let failure: Element | undefined

  function showStill(props: BoardProps) {
    const words = createWords(props.labels, diagramEnglish)
    const steps = readSteps(props)
    const content =
      typeof steps === 'string'
        ? drawFault(make, steps, words)
        : drawFigure(make, steps[0]!.picture, { words, label: props.label })
    root.replaceChildren(make('span', rootOf(props.theme, props.pieces), content))
  }

  /** For an attribute that came after the first drawing. */
  async function showWhenFetched(props: BoardProps, host: Host<never>) {
    const again = () => latest === props && show(props, host)
    try {
      await fetchCode(props)
      again()
    } catch (error) {
      report(error)
      const words = createWords(props.labels, diagramEnglish)
      const button = Object.assign(make('button', { type: 'button' }, words('loadAgain')), { onclick: again })
      root.append((failure = make('span', { role: 'alert' }, `${words('notLoaded')} `, button) as Element))
    }
  }

  function show(props: BoardProps, host: Host<never>): Promise<void> | void {
    latest = props
    failure?.remove()
    queueMicrotask(wantTheRest)
    if (lacksCode(props)) return showWhenFetched(props, host)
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
  prepare: fetchCode,
  createView,
  getters: {},
  methods: {},
})
