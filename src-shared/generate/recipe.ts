export const LANDFORMS = ['continent', 'island', 'coast', 'highlands', 'underdark'] as const
export type Landform = (typeof LANDFORMS)[number]

/** All that the GM chooses. Each amount runs from 0 to 1, and a half is ordinary for the landform. */
export interface Recipe {
  landform: Landform
  /** Any text: the same recipe on the same tiles always gives the same land. */
  seed: string
  water: number
  /** Mountains, or solid rock in the Underdark. */
  relief: number
  warmth: number
  settlements: number
}

export const DEFAULT_RECIPE: Recipe = {
  landform: 'coast',
  seed: '1',
  water: 0.5,
  relief: 0.5,
  warmth: 0.5,
  settlements: 0.5,
}
