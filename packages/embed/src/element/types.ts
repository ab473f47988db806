/** A switch. In HTML, its bare name turns it on, and `"false"` off. */
export type Flag = boolean | '' | 'true' | 'false'

export type Whole = number | `${number}`

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name

type PropertyType<Value> = [Value] extends [Flag] ? boolean : [Value] extends [Whole] ? number : Value

/** A property for each attribute, in camel case. It is undefined while the attribute is not set. */
export type PropertiesFor<Attributes> = {
  [Name in keyof Required<Attributes> as CamelCase<Name>]: PropertyType<Required<Attributes>[Name]> | undefined
}
