import type { Scale } from '@shared/campaign/schema/region'

/** From "6 mi" or "1 Hex = 10 kilometres". */
export function scaleIn(text: string): Scale | undefined {
  const [, number = '', unit = ''] =
    /(?<![\d.,])(\d{1,5}(?:\.\d+)?)[ -]?(km|kilomet(?:re|er)s?|mi|miles?)\b/i.exec(text.slice(0, 200)) ?? []
  return Number(number) > 0 ? { length: Number(number), unit: /^k/i.test(unit) ? 'km' : 'mi' } : undefined
}
