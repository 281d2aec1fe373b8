import { z } from 'zod'

/** What the Wilderness rules remember of one party. Every field has a default. */
export const wildernessState = z.object({})
