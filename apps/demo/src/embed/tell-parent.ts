/** Posts to the page around the frame. Any site may frame this page, and a result is no secret from the site that does. */
export const tellParent = (type: string, details: object) => parent.postMessage({ type, ...details }, '*')
