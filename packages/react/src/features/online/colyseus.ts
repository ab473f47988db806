// In a file of its own, which is loaded only when someone joins a room. Keep it free of other imports: a bundler can no
// longer leave out the unused parts of whatever a lazily loaded file imports.
export { Client } from 'colyseus.js'
