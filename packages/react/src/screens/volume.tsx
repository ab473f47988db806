import { useDialogWords } from '../words/dialogs'

export function Volume({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  const text = useDialogWords().number(value)
  return (
    <label className="blocks-setting">
      <span>{label}</span>
      <small aria-hidden>{text}</small>
      <input
        type="range"
        value={value}
        aria-valuetext={text}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      />
    </label>
  )
}
