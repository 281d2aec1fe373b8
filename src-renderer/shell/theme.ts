import { useLayoutEffect } from 'react'
import { z } from 'zod'
import { setPreference, usePreference } from '@renderer/library/preferences'

const theme = z.enum(['system', 'light', 'dark'])

export function chooseTheme(chosen: z.infer<typeof theme>): void {
  setPreference('theme', chosen)
}

export function switchTheme(): void {
  const { theme: now } = document.documentElement.dataset
  const isDark = now === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : now === 'dark'
  chooseTheme(isDark ? 'light' : 'dark')
}

export function useTheme(): void {
  const [chosen] = usePreference('theme', theme, 'system')
  useLayoutEffect(() => void (document.documentElement.dataset.theme = chosen), [chosen])
}
