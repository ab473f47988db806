// Lets the styles of a feature or a screen travel in the chunk of the code that draws it.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, relative, resolve } from 'node:path'
import { inPackage, minifiedCss } from './bundle.mjs'

const SOURCE = inPackage('../react/src')
const LATE = /^(features[\\/](?!diagram)\w+[\\/]styles|styles[\\/](forms|result|transport|viewer))\.css$/

/** A class that begins a rule by itself. Whatever module names one of these brings the whole file. */
const OWN_CLASS = /^(?:div:where\()?\.([\w-]+)\)?(?:,| \{)/gm

const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => LATE.test(file))
  .map((file) => {
    const path = resolve(SOURCE, file)
    const classes = [...readFileSync(path, 'utf8').matchAll(OWN_CLASS)].map((match) => match[1])
    const name = basename(file) === 'styles.css' ? basename(dirname(file)) : basename(file, '.css')
    return { path, name, isNamedIn: (code) => classes.some((one) => new RegExp(`${one}(?![\\w-])`).test(code)) }
  })

/** For the bundler of CSS: leaves a mark where each file was, so that the order of the cascade stays the same. */
export const markLateStyles = {
  name: 'mark-late-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      const late = files.find((file) => file.path === path)
      return late && { contents: `@late ${late.name};`, loader: 'css' }
    })
  },
}

export const bringLateStyles = {
  name: 'bring-late-styles',
  transform: {
    filter: { id: /\.tsx?$/, code: 'blocks-' },
    handler(code, id) {
      if (relative(SOURCE, id).startsWith('..')) return
      const imports = files.filter((file) => file.isNamedIn(code)).map(({ name }) => `import 'late:${name}-styles'`)
      return [code, ...imports].join('\n')
    },
  },
  resolveId: { filter: { id: /^late:/ }, handler: (id) => ({ id, moduleSideEffects: true }) },
  load: {
    filter: { id: /^late:/ },
    async handler(id) {
      const { name, path } = files.find((file) => id === `late:${file.name}-styles`)
      const from = JSON.stringify(inPackage('src/element/late-styles.ts'))
      return `import { addStyles } from ${from}; addStyles('${name}', ${JSON.stringify(await minifiedCss(path))})`
    },
  },
}
