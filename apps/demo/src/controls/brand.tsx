import { useLanguage } from '../words/context'

export function Brand({ as: Name }: { as: 'h1' | 'b' }) {
  const { words } = useLanguage()
  return (
    <div className="brand">
      <img src="icon.svg" alt="" width="32" height="32" />
      <div>
        <Name>Blocks</Name>
        <p>{words.tagline}</p>
      </div>
    </div>
  )
}
