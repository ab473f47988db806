import { useRef, useState } from 'react'
import { Problem } from '../controls/fields'
import { IconButton } from '../controls/icon'
import { fill, useWords } from '../words/context'
import { setFile, useDraft } from './draft'
import { ACCEPTED, kindOf, LIMITS, MAIN_PICTURES, PIECE_PICTURES, SOUNDS, takeFile } from './files'
import type { FileFault, FileName } from './files'
import { FoldingCard } from './folding-card'
import { words as ownWords } from './own-words'

/** A file that is refused gets a message, and the one before it stays. */
function FileField({ name, label }: { name: FileName; label: string }) {
  const words = useWords(ownWords)
  const { files, addresses } = useDraft()
  const [refusal, setRefusal] = useState<{ fault: FileFault; file: string }>()
  const input = useRef<HTMLInputElement>(null)
  const latest = useRef<File>(undefined)
  const kind = kindOf(name)

  async function choose(chosen: File | undefined) {
    latest.current = chosen
    const taken = chosen && (await takeFile(name, chosen))
    if (latest.current !== chosen) return
    setRefusal(typeof taken === 'string' ? { fault: taken, file: chosen!.name } : undefined)
    if (typeof taken !== 'string') setFile(name, taken)
  }

  function remove() {
    input.current!.focus()
    void choose(undefined)
  }

  return (
    <div className="file">
      <label className="button">
        <input
          ref={input}
          className="unseen"
          type="file"
          aria-label={label}
          accept={kind === 'picture' ? ACCEPTED.picture : ACCEPTED.audio}
          onChange={({ target }) => {
            if (target.files?.[0]) void choose(target.files[0])
            // Or the same file could not be chosen again, once it is mended.
            target.value = ''
          }}
        />
        {kind === 'picture' && addresses[name] && <img src={addresses[name]} alt="" />}
        <span>{label}</span>
        <small>{files[name]?.name ?? words.choose}</small>
      </label>
      {files[name] && <IconButton icon="close" label={fill(words.remove, { field: label })} onClick={remove} />}
      <Problem>
        {refusal && fill(words[refusal.fault], { ...LIMITS, megabytes: LIMITS.megabytes[kind], file: refusal.file })}
      </Problem>
    </div>
  )
}

export function PicturesCard() {
  const words = useWords(ownWords)
  const { files } = useDraft()
  const [opensWithEach] = useState(PIECE_PICTURES.some((name) => files[name]))
  return (
    <FoldingCard title={words.pictures} isUsed={opensWithEach || MAIN_PICTURES.some((name) => files[name])}>
      <p className="small">{words.picturesAbout}</p>
      {MAIN_PICTURES.map((name) => (
        <FileField key={name} name={name} label={words[`${name}Picture`]} />
      ))}
      <details open={opensWithEach}>
        <summary>{words.eachPiece}</summary>
        <div className="stack">
          {PIECE_PICTURES.map((name) => (
            <FileField key={name} name={name} label={fill(words.onePiece, { letter: name.toUpperCase() })} />
          ))}
        </div>
      </details>
    </FoldingCard>
  )
}

export function SoundsCard() {
  const words = useWords(ownWords)
  const { files } = useDraft()
  const names = ['music', ...SOUNDS] as const
  return (
    <FoldingCard title={words.sounds} isUsed={names.some((name) => files[name])}>
      <p className="small">{words.soundsAbout}</p>
      {names.map((name) => (
        <FileField key={name} name={name} label={words[`${name}Sound`]} />
      ))}
    </FoldingCard>
  )
}
