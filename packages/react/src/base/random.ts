/** A text that nobody will guess, with two digits for each byte. */
export const randomText = (bytes = 6) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('')
