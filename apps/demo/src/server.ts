const tag = document.querySelector<HTMLMetaElement>('meta[name=blocks-server]')

/**
 * The address of the Blocks server, with no slash at its end. Whoever serves the page names it, in
 * `<meta name="blocks-server" content="/">`. A static demo has none, and so makes no request to find out.
 */
export const SERVER = tag?.content ? new URL(tag.content, location.href).href.replace(/\/$/, '') : undefined

/** Rooms, and the board that is named `daily`. */
export type Service = 'online' | 'daily'

/** The tag lists what the server lacks, so one that only names a server offers everything. */
const lacking = tag?.dataset.without?.split(/\s+/) ?? []

export const serverHas = (service: Service) => !!SERVER && !lacking.includes(service)

/** The word that says why a service cannot be had. */
export const NO_SERVICE = SERVER ? 'activityNotOnServer' : 'activityNeedsServer'
