/**
 * Input that the rules refuse. The message is an English sentence for the API; `reason` is a stable code
 * that the client puts into the player's language. Neither may name anything hidden from the sender.
 */
export class RuleError extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
    this.name = 'RuleError';
  }
}
