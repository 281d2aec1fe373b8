export function SaveState(): null {
  return null
}
