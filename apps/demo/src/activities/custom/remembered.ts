import { linkTo, writeParameters } from '../../link/write-link'
import type { LinkProps } from '../../link/read-link'
import { MODE_NAMES } from '../../modes'
import { FIELD_NAMES, formOf, readForm, type Form } from '../../setup/form'
import { readStored, writeStored } from '../../stored'

const NAME = 'custom'

/** Keeps the form as link parameters, in which a name that another version does not know is passed over. */
export function remember({ mode, changes }: Form) {
  // A seed is for one deal. If it came back unnoticed, every later game would be the same.
  // The drill would likewise turn Zen into Finesse.
  const { seed, drill, ...lasting } = changes
  writeStored(NAME, new URLSearchParams({ ...lasting, mode }).toString())
}

function recall(): Form | undefined {
  const stored = new URLSearchParams(readStored(NAME) ?? '')
  const mode = MODE_NAMES.find((name) => name === stored.get('mode'))
  return mode && { mode, changes: Object.fromEntries([...stored].filter(([name]) => FIELD_NAMES.includes(name))) }
}

/** What the panel opens with: the game in play, or the last custom game where the one in play is a plain mode. */
export function firstForm(props: LinkProps): Form {
  const inPlay = formOf(props)
  const last = props.storageKey === null ? undefined : recall()
  if (!last) return inPlay
  const { mode, seed, board, queue, ...others } = props
  if (!writeParameters(others).size && !seed && !board && !queue) return { ...last, mode: mode ?? last.mode }

  // Rules that this panel made are shown as the mode and the changes that they were made from.
  const kept = { seed, board, queue }
  const changes = { ...last.changes, ...(seed && { seed: String(seed) }), ...(props.drill && { drill: 'true' }) }
  const again = { mode: last.mode, changes, kept }
  const [made, wanted] = [again, inPlay].map((form) => readForm(form).props)
  return made && wanted && linkTo(made) === linkTo(wanted) ? again : inPlay
}
