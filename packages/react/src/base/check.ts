import { BlocksError } from '@blocks/core'

type Limits = Pick<BlocksError, 'min' | 'max' | 'choices'>

export function refuseOption(name: string, allowed: string, value: unknown, limits?: Limits): never {
  const given = String(JSON.stringify(value)).slice(0, 60)
  throw new BlocksError('invalid-option', `${name} must be ${allowed}, not ${given}.`, { field: name, ...limits })
}

export function checkChoice(name: string, choices: readonly unknown[], value: unknown) {
  if (value !== undefined && !choices.includes(value))
    refuseOption(name, `one of ${choices.join(', ')}`, value, { choices })
}
