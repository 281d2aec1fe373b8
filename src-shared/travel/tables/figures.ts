import type { Campaign } from '@shared/campaign/schema/campaign'

interface FigureDefinition<Value> {
  label: string
  /** A number, or dice. */
  value: Value
  /** The rule text does not give it. */
  ours?: boolean
  /** 0 unless given. */
  min?: number
  max?: number
}

export interface Figure extends FigureDefinition<number | string> {
  /** Stored in campaigns, so it never changes. */
  key: string
}

export interface FigureSet<Values = Record<string, number | string>> {
  name: string
  list: Figure[]
  /** The values that this campaign plays with. */
  of(campaign: Campaign): Values
}

export function defineFigures<Definitions extends Record<string, FigureDefinition<number | string>>>(
  prefix: string,
  name: string,
  definitions: Definitions,
): FigureSet<{ [Name in keyof Definitions]: Definitions[Name]['value'] extends number ? number : string }> {
  const names = Object.keys(definitions)
  const list = names.map((each): Figure => ({ ...definitions[each]!, key: `${prefix}.${each}` }))
  return {
    name,
    list,
    of(campaign) {
      const { figures } = campaign.tables
      return Object.fromEntries(list.map((figure, index) => [names[index], figureValue(figures, figure)])) as never
    },
  }
}

export function figureValue(changed: Campaign['tables']['figures'], { key, value }: Figure): number | string {
  return typeof changed[key] === typeof value ? changed[key]! : value
}
