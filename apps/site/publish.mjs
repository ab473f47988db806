// Brings the folder given, which holds the site as it is published, up to date with `site`.
import { join } from 'node:path'
import { root } from '../../scripts/workspace.mjs'
import { updatePublished } from './published.mjs'

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name the folder that holds the published site.')
updatePublished(folder, join(root, 'site'))
