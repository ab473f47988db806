// Classic scripts that fetch nothing, and so work from a disk.
import { bundle, filesOf } from './bundle.mjs'

/** In ASCII, a classic script means the same in a page of any encoding. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

const LAZY_CHUNK = /createChunk\(\(\) => import\(('[^']+')\)\)/g

/** Imports each chunk at once, so that nothing is ever waited for. */
const chunksAtHand = {
  name: 'chunks-at-hand',
  transform: {
    filter: { code: 'createChunk(' },
    handler(code) {
      const imports = []
      const changed = code.replace(LAZY_CHUNK, (_, path) => {
        const name = `chunk${imports.length}`
        imports.push(`import * as ${name} from ${path}`)
        return `createChunk(async () => ${name}, ${name})`
      })
      return [changed, ...imports].join('\n')
    },
  },
}

/** Gives the script's code, and the files that are in it. */
async function bundleScript(script) {
  const [chunk] = await bundle({ script }, { format: 'iife', codeSplitting: false, strict: false }, [chunksAtHand])
  // Optimisers join scripts into one file. So ours is strict only inside, and runs into neither of its neighbours.
  return { code: `;(()=>{"use strict";${toAscii(chunk.code.trim())}})();\n`, files: filesOf(chunk) }
}

export const bundleElement = ({ source }) =>
  bundleScript(`
    import { defineElement } from './src/element/define'
    import code from './${source}'
    defineElement(code)`)

export const bundleLanguage = (tag) =>
  bundleScript(`
    import * as language from '@blocks/react/labels/${tag}'
    import { addLanguage } from './src/element/languages'
    Object.values(language).forEach(addLanguage)`)
