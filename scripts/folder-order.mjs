// An ESLint rule: in `packages/react/src`, a folder imports only from those before it, so there is no circle.
import { dirname, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const SOURCE = fileURLToPath(new URL('../packages/react/src', import.meta.url))

/** After these come `games`, the provider and the package's entries, which alone may name features. */
const ORDER = 'base words config storage runtime hooks input parts screens replay match features'.split(' ')

/** The folder of a file, where each feature counts as a folder of its own. */
function folderOf(path) {
  const [first, second] = relative(SOURCE, path).split(sep)
  // The entry `features.ts` is not that folder.
  const name = first === 'hooks.ts' ? 'hooks' : first
  const rank = ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length
  return { name: name === 'features' ? `${name}/${second}` : name, rank }
}

export const folderOrder = {
  meta: { type: 'problem' },
  create(context) {
    const own = folderOf(context.filename)
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return
      const other = folderOf(resolve(dirname(context.filename), source.value))
      if (other.rank < own.rank || other.name === own.name || own.rank === ORDER.length) return
      context.report({ node: source, message: `${own.name} may not import ${other.name}: see docs/architecture.md.` })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    }
  },
}
