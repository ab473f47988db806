import { useEffect, useState, type ComponentProps } from 'react'
import { useLanguage } from '../words/context'
import { ShownText } from './fields'
import { Icon, type IconName } from './icon'
import { Panel } from './panel'

const CONFIRM_MS = 2000

interface CopyButtonProps extends ComponentProps<'button'> {
  label: string
  /** Asked at the click. */
  text(): string
  icon?: IconName
}

/** Copies a text, or shows it where the browser refuses or has no clipboard. */
export function CopyButton({ label, text, icon, ...attributes }: CopyButtonProps) {
  const { words } = useLanguage()
  const [isCopied, setCopied] = useState(false)
  const [refused, setRefused] = useState<string>()

  useEffect(() => {
    if (!isCopied) return
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS)
    return () => clearTimeout(timer)
  }, [isCopied])

  async function copy() {
    const wanted = text()
    try {
      await navigator.clipboard.writeText(wanted)
      setCopied(true)
    } catch {
      setRefused(wanted)
    }
  }

  return (
    <>
      <button type="button" {...attributes} onClick={copy}>
        {icon && <Icon name={isCopied ? 'check' : icon} />}
        <span aria-live="polite">{isCopied ? words.copied : label}</span>
      </button>
      {refused !== undefined && (
        <Panel title={label} onClose={() => setRefused(undefined)}>
          <ShownText label={words.copyByHand} text={refused} rows={5} />
        </Panel>
      )}
    </>
  )
}
