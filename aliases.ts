import { resolve } from 'node:path'

export const alias: Record<string, string> = {
  '@shared': resolve('src-shared'),
  '@renderer': resolve('src-renderer'),
  '@main': resolve('src-main'),
  '@assets': resolve('assets'),
}
