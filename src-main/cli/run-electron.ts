import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { DESKTOP_SCRIPT } from '../built-files'
import { causeOf } from '../disk'
import { READY_LINE } from '../desktop/ready-line'

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

/** The package downloads its binary the first time it is asked, and is noisy if it cannot: hence a process of its own. */
async function electronBinary(): Promise<string | null> {
  const asking = promisify(execFile)(process.execPath, ['--print', 'require("electron")'], {
    cwd: import.meta.dirname,
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  asking.child.stdout?.on('data', (text: string) => {
    if (process.stderr.isTTY && text.startsWith('Downloading')) console.error('Downloading Electron (only once)…')
  })
  return asking.then(
    ({ stdout }) => stdout.trim().split('\n').at(-1)!,
    () => null,
  )
}

function obstacleIn(log: string): string {
  if (/SUID sandbox|No usable sandbox/.test(log)) {
    return 'this system restricts its sandbox (docs/install.md, under Ubuntu, gives the choices)'
  }
  return log.trim().split('\n').at(-1)?.replace(/\.$/, '') || 'it stopped before its window opened'
}

/** Runs the desktop app until it is closed. Resolves to why it could not start, or to null if it did. */
export async function runElectron(libraryFolder: string, file?: string): Promise<string | null> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'there is no display'
  const binary = await electronBinary()
  if (!binary) return 'its program could not be downloaded'

  const electron = spawn(binary, [DESKTOP_SCRIPT, ...(file ? [file] : [])], {
    // Some editors' terminals set ELECTRON_RUN_AS_NODE, which would leave it without windows.
    env: { ...process.env, TEMASK_ATLAS_LIBRARY: libraryFolder, ELECTRON_RUN_AS_NODE: undefined },
  })
  let [output, log] = ['', '']
  const opened = (): boolean => output.includes(READY_LINE)
  electron.stdout.on('data', (text) => (output += opened() ? '' : text))
  electron.stderr.on('data', (text) => (opened() ? process.stderr.write(text) : (log += text)))
  try {
    const [status] = (await once(electron, 'close')) as [number | null]
    // A second instance hands its file to the first, and ends well without a window.
    if (status !== 0 && !opened()) return obstacleIn(log)
    process.exitCode = status ?? 1
    return null
  } catch (error) {
    return `${binary} cannot be run, as ${causeOf(error)}`
  }
}
