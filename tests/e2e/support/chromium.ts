import { existsSync } from 'node:fs'
import which from 'which'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** CHROME_PATH, or a Chrome or Chromium on PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`)
  return chosen || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) || undefined
}

/** WebGL in software, so that every machine draws alike, and no traffic of the browser's own. */
export const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]
