import { defineConfig } from 'vitest/config'
import { alias } from './aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: { include: ['tests/unit/**/*.test.ts'], setupFiles: ['tests/unit/seed.ts'], testTimeout: 120_000 },
})
