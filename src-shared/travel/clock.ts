export const MINUTES_PER_DAY = 24 * 60
/** When a day's travel begins. */
export const DAY_START = 8 * 60

/** Counted from 1. */
export function dayOf(minutes: number): number {
  return Math.floor(minutes / MINUTES_PER_DAY) + 1
}

export function timeText(minutes: number): string {
  const ofDay = Math.floor(minutes) % MINUTES_PER_DAY
  return [Math.floor(ofDay / 60), ofDay % 60].map((part) => String(part).padStart(2, '0')).join(':')
}

export function clockText(minutes: number): string {
  return `Day ${dayOf(minutes)}, ${timeText(minutes)}`
}
