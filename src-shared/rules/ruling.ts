import type { Settings } from '@shared/campaign/schema/settings'

/** One campaign setting. Its control, its limits and its default all come from the settings schema. */
export interface Ruling {
  key: keyof Settings
  label: string
  /** One sentence. */
  explanation: string
  unit?: string
  /** The rule text gives no such number, so the screen says that it is the app's. */
  ours?: boolean
}

/** The default export of a rule system's `rulings.ts`. */
export interface RulingList {
  title: string
  rulings: Ruling[]
}
