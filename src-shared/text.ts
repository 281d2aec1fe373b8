/** It reads the same with no formatting, which is slow enough to show in a forecast. */
function isPlain(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < 1000
}

/** "1 tile", "3 tiles". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${isPlain(count) ? count : count.toLocaleString('en')} ${count === 1 ? singular : plural}`
}

/** "Ada, Bo and Cy". */
export function listed(items: Iterable<string>, joiner: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat('en-GB', { type: joiner === 'and' ? 'conjunction' : 'disjunction' }).format(items)
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}

/** Exact for one or two d20, whose chances are multiples of 0.25%. */
export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(2))}%`
}

const ONE_DECIMAL = new Intl.NumberFormat('en', { maximumFractionDigits: 1 })

export function rounded(value: number): string {
  return isPlain(value) ? String(value) : ONE_DECIMAL.format(value)
}

/** The same for two spellings of one name, whatever their case, their spacing and the way their accents are encoded. */
export function nameKey(name: string): string {
  return name
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim()
    .toLowerCase()
}

/** For matching what was typed: no case, accents, curly apostrophes or extra spaces. */
export function folded(text: string): string {
  return nameKey(text.normalize('NFD').replace(/\p{M}/gu, ''))
}

/** Compares two names for a list: by the alphabet, with 2 before 10. */
export const inNameOrder: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
