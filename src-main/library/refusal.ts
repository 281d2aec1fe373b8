import type { DAMAGED, GONE, STALE } from '@shared/library/protocol'
import { UserError } from '@shared/user-error'

/** A refusal that the page tells apart from others by its status. */
export class Refusal extends UserError {
  constructor(
    readonly status: typeof DAMAGED | typeof GONE | typeof STALE,
    message: string,
  ) {
    super(message)
  }
}
