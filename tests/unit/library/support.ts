import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Library } from '@main/library/library'
import { FORMAT_VERSION } from '@shared/campaign/file/version'
import { replay } from '@shared/library/protocol'
import { blank } from '../support'

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'temask-atlas-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export async function libraryOfOne() {
  const library = new Library(temporaryFolder())
  onTestFinished(() => library.settled())
  const id = await library.add(blank().campaign)
  return { library, id, folder: join(library.folder, 'campaigns', id) }
}

export function renaming(base: number, value: string) {
  return {
    id: randomUUID(),
    version: FORMAT_VERSION,
    base,
    patches: [{ op: 'replace' as const, path: ['name'], value }],
  }
}

/** As a process that has just started would read it. */
export async function onDisk(library: Library, id: string) {
  await library.settled()
  return replay(await new Library(library.folder).withCampaign(id, (saved) => saved.read()))
}
