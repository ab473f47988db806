/** Lets a name such as Attack/min break after its slash, with a zero-width space. A last single letter stays with it. */
export const breakingAtSlash = (name: string) => name.replace(/\/(?=..)/, '/\u200b')
