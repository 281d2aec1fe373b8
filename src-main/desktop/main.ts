import { startDesktop } from './start-desktop'

startDesktop(process.argv.slice(process.defaultApp ? 2 : 1))
