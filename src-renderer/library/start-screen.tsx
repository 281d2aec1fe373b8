export function StartScreen(): null {
  return null
}
