const DAY_MS = 86_400_000

export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'long' })
}

export function clockTime(time: number): string {
  return new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' })
}

/** "today at 19:30", "yesterday at 21:05", or the date. */
export function recentDate(time: number): string {
  if (dayOf(time) === dayOf(Date.now())) return `today at ${clockTime(time)}`
  return dayOf(time) === dayOf(Date.now() - DAY_MS) ? `yesterday at ${clockTime(time)}` : dayOf(time)
}
