import { BlocksError, describe, fieldOf, refuse, type BlocksErrorCode, type Limits } from './errors'

/** Describes what a value may be. Reading gives a frozen copy whose fields are in the schema's order. */
export interface Schema<T> {
  /** In words, for a message. */
  readonly allows: string
  readonly limits?: Limits
  /** Set for a field that may be missing, which means the same as this value. */
  readonly optional?: { readonly fallback: unknown }
  /** Whether the value is right, leaving aside what is inside it. */
  readonly accepts: (value: unknown) => boolean
  readonly copy?: (value: never, path: string, code: BlocksErrorCode) => T
}

export type Fields<T> = { readonly [K in keyof T]-?: Schema<T[K]> }

export function read<T>(schema: Schema<T>, value: unknown, path: string, code: BlocksErrorCode): T {
  if (!schema.accepts(value)) refuse(code, path, schema.allows, value, schema.limits)
  return schema.copy ? schema.copy(value as never, path, code) : (value as T)
}

export const whole = (min: number, max: number): Schema<number> => ({
  allows: `a whole number from ${min} to ${max}`,
  limits: { min, max },
  accepts: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  // Adding zero turns -0, which JSON cannot hold, into 0.
  copy: (value: number) => value + 0,
})

export const oneOf = <const T extends readonly unknown[]>(...values: T): Schema<T[number]> => ({
  allows: values.map(describe).join(' or '),
  limits: { choices: Object.freeze(values) },
  accepts: (value) => values.includes(value),
})

export const flag: Schema<boolean> = /* @__PURE__ */ oneOf(true, false)

export const either = <A, B>(first: Schema<A>, second: Schema<B>): Schema<A | B> => ({
  allows: `${first.allows} or ${second.allows}`,
  limits: { ...first.limits, ...second.limits },
  accepts: (value) => first.accepts(value) || second.accepts(value),
  copy: (value, path, code) => read<A | B>(first.accepts(value) ? first : second, value, path, code),
})

export const orNull = <T>(schema: Schema<T>) => either(schema, oneOf(null))

/** A field that is left out while it has its default, so that adding one changes no value that was stored before. */
export const optional = <T>(schema: Schema<T>, fallback?: T): Schema<T> => ({ ...schema, optional: { fallback } })

export const isLeftOut = (schema: Schema<unknown>, value: unknown) =>
  schema.optional !== undefined && (value === undefined || value === schema.optional.fallback)

export const list = <T>(item: Schema<T>, min: number, max: number): Schema<readonly T[]> => ({
  allows: `a list of ${min === max ? min : `${min} to ${max}`} items`,
  accepts: (value) => Array.isArray(value) && value.length >= min && value.length <= max,
  copy: (value: unknown[], path, code) =>
    Object.freeze(Array.from(value, (entry, index) => read(item, entry, `${path}[${index}]`, code))),
})

/** An object with exactly these fields. With `partial`, those that are missing or undefined are left out. */
export function object<T>(fields: Fields<T>, partial = false): Schema<T> {
  const names = Object.keys(fields) as (keyof T & string)[]
  return {
    allows: 'an object',
    accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    copy(value: Record<string, unknown>, path, code) {
      for (const name of Object.keys(value)) {
        if (value[name] === undefined || names.includes(name as keyof T & string)) continue
        const message = `${path} has no field ${describe(name)}. Its fields are ${names.join(', ')}.`
        throw new BlocksError(code, message, { field: fieldOf(`${path}.${name}`) })
      }
      const copy: Partial<T> = {}
      for (const name of names) {
        const leftOut = partial ? value[name] === undefined : isLeftOut(fields[name], value[name])
        if (!leftOut) copy[name] = read(fields[name], value[name], `${path}.${name}`, code)
      }
      return Object.freeze(copy) as T
    },
  }
}

/** For a field that a reader of its own checks afterwards. */
export const unchecked: Schema<never> = { allows: '', accepts: () => true }
