import type { z } from 'zod'
import { messageOf, UserError } from '@shared/user-error'
import { lineAt } from './text'

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const message = messageOf(error)
    const position = Number(/at position (\d+)/.exec(message)?.[1] ?? Number.NaN)
    if (message.includes('end of JSON') || position >= text.trimEnd().length) {
      throw new UserError(`It is cut short at line ${lineAt(text, text.trimEnd().length)}.`)
    }
    const where = Number.isNaN(position) ? '' : ` at line ${lineAt(text, position)}`
    const cause = message.replace(/ in JSON at.*/, '').replace(/[\s\p{Cc}]+/gu, ' ')
    throw new UserError(`It is not valid JSON${where}: ${cause}.`)
  }
}

/** Names the first field that is missing or wrong. */
export function checked<Shape extends z.ZodType>(shape: Shape, value: unknown): z.output<Shape> {
  const result = shape.safeParse(value)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  const field = path.length ? `field ${path.join('.')}` : 'content'
  throw new UserError(`Its ${field} is wrong: ${message.replace(/^Invalid \w+: /, '')}.`)
}

/** Whether the text is a JSON object that mentions one of the keys, even if it is damaged further on. */
export function mentionsKey(text: string, ...keys: string[]): boolean {
  return /^\s*\{/.test(text) && keys.some((key) => text.includes(`"${key}"`))
}
