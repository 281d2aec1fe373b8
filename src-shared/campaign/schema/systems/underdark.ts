import { z } from 'zod'

/** What the Underdark rules remember of one party. Every field has a default. */
export const underdarkState = z.object({})
