import { z } from 'zod'
import { campaign as schema, type Campaign } from '@shared/campaign/schema/campaign'

function* unused(node, values: unknown[], path: string): Generator<string> {
  const used = values.filter((value) => value !== null && value !== undefined)
  if (!used.length) return yield path
  const options = (node.anyOf ?? node.oneOf)?.filter(({ type }) => type !== 'null')
  if (options?.length === 1) yield* unused(options[0], used, path)
  for (const [key, field] of Object.entries(node.properties ?? {})) {
    yield* unused(
      field,
      used.map((value) => value[key]),
      `${path}.${key}`,
    )
  }
  const item = node.items || node.additionalProperties
  if (item)
    yield* unused(
      item,
      used.flatMap((value) => Object.values(value)),
      `${path}.*`,
    )
}

/** The fields of the schema that are absent, null or empty everywhere in the campaign. */
export function unusedFields(campaign: Campaign): string[] {
  return [...unused(z.toJSONSchema(schema, { unrepresentable: 'any' }), [campaign], 'campaign')]
}
