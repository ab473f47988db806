/** Lets a name such as Attack/min break after its slash. A last single letter stays with it. */
export function breakingAtSlash(name: string) {
  const after = name.search(/\/../) + 1
  if (!after) return name
  return (
    <span key={name}>
      <span>{name.slice(0, after)}</span>
      <wbr />
      <span>{name.slice(after)}</span>
    </span>
  )
}
