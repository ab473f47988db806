// The folder to upload: a page with the game, and all that it needs.
import { zipSync } from 'fflate'
import { scriptAddress } from '../scripts'
import type { Embedding } from './design'
import { FILE_NAMES, kindOf, pathOf, pictureVariables, soundsOf, type ByFile } from './files'
import { asHtmlText, elementOf, inScript, scriptsOf, tagOf } from './markup'
import { FOLDER } from './snippets'

function pageOf(embedding: Embedding, paths: ByFile<string>) {
  const style = { height: '100dvh', ...pictureVariables(paths) }
  const attributes = { keyboard: 'page', ...(paths.music && { music: paths.music }) }
  const scripts = ['settings.js', ...scriptsOf(embedding)]
  // With the colour scheme of the frame around it, the page is transparent on any site.
  return `<!doctype html>
<html lang="${embedding.language ?? 'en'}" style="color-scheme: light dark">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asHtmlText(embedding.own?.heading ?? 'Blocks')}</title>
<link rel="icon" href="${paths.logo ?? 'data:,'}">
${scripts.map((file) => `<script src="${file}" defer></script>`).join('\n')}
</head>
<body style="margin: 0">
<main>
${elementOf(embedding, { style, attributes, logo: paths.logo })}
</main>
</body>
</html>
`
}

const dataAddressOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject })
    reader.readAsDataURL(file)
  })

/** A page on a disk may not fetch the files beside it, so the sounds are written into this script, each once. */
function settingsOf(embedding: Embedding, sounds: [name: string, address: string][]) {
  const byName = soundsOf(Object.fromEntries(sounds.map(([name]) => [name, name])))
  return `{
  const game = document.querySelector('${tagOf(embedding)}')
  game.labels = ${inScript(embedding.own?.labels ?? {})}
${sounds.map(([name, address]) => `  const ${name} = ${inScript(address)}\n`).join('')}\
  game.sounds = { ${Object.entries(byName)
    .map(([cue, name]) => `${cue}: ${name}`)
    .join(', ')} }
}
`
}

async function fetchBuilt(name: string) {
  const response = await fetch(scriptAddress(name))
  // Some hosts answer with a page of their own for any file that they lack.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new Error(`${name} is missing.`)
  return response.blob()
}

/** The folder as a zip file. */
export async function zipFolder(embedding: Embedding) {
  const chosen = FILE_NAMES.flatMap((name) => (embedding.files?.[name] ? { name, file: embedding.files[name] } : []))
  const sounds = chosen.filter(({ name }) => kindOf(name) === 'sound')
  const copied = chosen
    .filter((one) => !sounds.includes(one))
    .map((one) => ({ ...one, path: pathOf(one.name, one.file) }))
  const inScriptForm = sounds.map(async ({ name, file }): Promise<[string, string]> => [
    name,
    await dataAddressOf(file),
  ])
  const page = pageOf(embedding, Object.fromEntries(copied.map(({ name, path }) => [name, path])))
  const settings = settingsOf(embedding, await Promise.all(inScriptForm))

  const contents: (readonly [path: string, content: Blob | Promise<Blob>])[] = [
    ['index.html', new Blob([page])],
    ['settings.js', new Blob([settings])],
    ...copied.map(({ path, file }) => [path, file] as const),
    ...[...scriptsOf(embedding), 'THIRD-PARTY-NOTICES.txt'].map((name) => [name, fetchBuilt(name)] as const),
  ]
  const read = contents.map(async ([path, blob]) => [
    `${FOLDER}/${path}`,
    new Uint8Array(await (await blob).arrayBuffer()),
  ])
  // Pictures and music are packed already.
  const zip = zipSync(Object.fromEntries(await Promise.all(read)), { level: 0 })
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' })
}
