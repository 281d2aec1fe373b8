import { useMemo } from 'react'
import type { z } from 'zod'
import { create } from 'zustand'
import { library } from './client'

const usePreferences = create<Record<string, unknown>>(() => ({}))
const unsent = new Map<string, unknown>()
let sending: Promise<void> = Promise.resolve()

export async function loadPreferences(): Promise<void> {
  usePreferences.setState({ ...(await library.preferences()), ...usePreferences.getState() })
}

/** One that cannot be stored now still holds in this window, and goes with the next. */
async function sendUnsent(): Promise<void> {
  if (!unsent.size) return
  const changes = Object.fromEntries(unsent)
  unsent.clear()
  await library.changePreferences(changes).catch(() => {
    for (const key of Object.keys(changes)) unsent.set(key, usePreferences.getState()[key])
  })
}

/** The value must be plain JSON. */
export function setPreference(key: string, value: unknown): void {
  usePreferences.setState({ [key]: value })
  unsent.set(key, value)
  sending = sending.then(sendUnsent)
}

function checked<Value>(stored: unknown, schema: z.ZodType<Value>): Value | undefined {
  return stored === undefined ? undefined : schema.safeParse(stored).data
}

export function getPreference<Value>(key: string, schema: z.ZodType<Value>, fallback: Value): Value {
  return checked(usePreferences.getState()[key], schema) ?? fallback
}

/** Like `useState`, but kept in the library for every campaign. A stored value that fails the schema is passed over. */
export function usePreference<Value>(
  key: string,
  schema: z.ZodType<Value>,
  fallback: Value,
): [Value, (value: Value) => void] {
  const stored = usePreferences((preferences) => preferences[key])
  const value = useMemo(() => checked(stored, schema), [stored, schema])
  return [value ?? fallback, (next) => setPreference(key, next)]
}
