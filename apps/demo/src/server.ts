const named = document.querySelector<HTMLMetaElement>('meta[name=blocks-server]')?.content

/**
 * The address of the Blocks server, with no slash at its end. Whoever serves the page names it, in
 * `<meta name="blocks-server" content="/">`. A static demo has none, and so makes no request to find out.
 */
export const SERVER = named ? new URL(named, location.href).href.replace(/\/$/, '') : undefined
