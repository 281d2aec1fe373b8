import { fileURLToPath } from 'node:url'
import { startDesktop } from './start-desktop'

// Switches may come anywhere. Unpackaged, the script's own path follows the program's.
const words = process.argv.filter((word) => !word.startsWith('-')).slice(process.defaultApp ? 2 : 1)
// A Linux file manager may pass a URL.
startDesktop(words.map((word) => (word.startsWith('file://') ? fileURLToPath(word) : word)))
