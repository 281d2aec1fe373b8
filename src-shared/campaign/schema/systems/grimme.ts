import { z } from 'zod'

/** What the Grimme Forest rules remember of one party. Every field has a default. */
export const grimmeState = z.object({})
