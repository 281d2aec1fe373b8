import { UserError } from '@shared/user-error'
import type { Choices } from './choices'

/** A refusal that comes with the nearest size that can be made. */
export class SizeError extends UserError {
  constructor(
    message: string,
    readonly largest: Partial<Choices> | null,
  ) {
    super(message)
  }
}
