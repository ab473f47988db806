import { version } from '../../../package.json'

/** The address of one of the built scripts on this site. A later version leaves it as it is. */
export const scriptAddress = (file: string) => new URL(`${version}/${file}`, location.href).href
