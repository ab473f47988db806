import type { DOMAttributes } from 'react'

export const Switch = ({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) => (
  <label className="blocks-setting">
    <span>{label}</span>
    <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
  </label>
)

interface ChoiceProps<T> extends Pick<DOMAttributes<HTMLSelectElement>, 'onKeyDown' | 'onPointerDown'> {
  label: string
  value: T
  names: readonly (readonly [value: T, name: string])[]
  onChange(value: T): void
}

export const Choice = <T extends string>({ label, value, names, onChange, ...handlers }: ChoiceProps<T>) => (
  <label className="blocks-setting">
    <span>{label}</span>
    <select {...handlers} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
      {names.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  </label>
)

export const capitalized = <T extends string>(word: T) => (word[0]!.toUpperCase() + word.slice(1)) as Capitalize<T>
