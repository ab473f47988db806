/** A request that the server turns down. The message is for the player. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message)
    this.status = status
  }
}
