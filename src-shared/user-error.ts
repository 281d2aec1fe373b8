/** A refusal whose message is written for the GM: it names the cause, and nothing was changed. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
