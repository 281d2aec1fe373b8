import { safeFileName } from '@shared/library/file-name'
import { desktop } from './desktop'

/** Time enough for the browser to start the download. */
const KEEP_URL_MS = 60_000

/** A native dialog on the desktop, a download in a browser. The name is made safe. False if the GM cancels. */
export async function saveFile(name: string, content: Uint8Array | Blob | string): Promise<boolean> {
  const blob = new Blob([content as BlobPart], { type: 'application/octet-stream' })
  if (desktop) return desktop.saveFile({ name: safeFileName(name), bytes: new Uint8Array(await blob.arrayBuffer()) })
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: safeFileName(name),
  })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS)
  return true
}
