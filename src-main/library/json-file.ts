import { readFile } from 'node:fs/promises'
import type { z } from 'zod'

/** For small files that can be made again: one that is missing or damaged reads as null. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | null> {
  return readFile(path, 'utf8')
    .then((text) => schema.parse(JSON.parse(text)))
    .catch(() => null)
}
