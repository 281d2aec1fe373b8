import { cp, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { GONE, STALE, type Stored } from '@shared/library/protocol'
import { codeOf, createDurably, makeFolder, TEMPORARY, unlessMissing, writeDurably } from '../disk'
import { damage, readRecord, readSnapshot, sealed, sealedSnapshot, type Snapshot } from './records'
import { Refusal } from './refusal'

const REVISION_FILE = /^(\d+)\.(snapshot|change)$/
/** A temporary file this old belongs to a process that died. */
const ABANDONED_MS = 3_600_000

interface Extent {
  /** The newest snapshot, or 0 if there is none. */
  snapshot: number
  /** The newest revision. */
  head: number
}

export function stale(): Refusal {
  return new Refusal(STALE, 'This campaign has been changed in another window.')
}

/**
 * One campaign on disk: a snapshot, then a file for each later revision. No file is ever rewritten, and only one
 * process can create a given name, so there is no lock to go stale and no writer can overwrite another.
 */
export class Revisions {
  constructor(readonly folder: string) {}

  private path(revision: number, kind: 'snapshot' | 'change'): string {
    return join(this.folder, `${revision}.${kind}`)
  }

  private async names(): Promise<string[]> {
    const names = await unlessMissing(readdir(this.folder))
    if (!names) throw new Refusal(GONE, 'This campaign is no longer in the library.')
    return names
  }

  async extent(): Promise<Extent> {
    const extent = { snapshot: 0, head: 0 }
    for (const name of await this.names()) {
      const [, revision = 0, kind] = REVISION_FILE.exec(name) ?? []
      extent.head = Math.max(extent.head, Number(revision))
      if (kind === 'snapshot') extent.snapshot = Math.max(extent.snapshot, Number(revision))
    }
    return extent
  }

  async modified({ head, snapshot }: Extent): Promise<number> {
    const newest = await unlessMissing(stat(this.path(head, head === snapshot ? 'snapshot' : 'change')))
    return (newest ?? (await stat(this.folder))).mtimeMs
  }

  async read(): Promise<Stored & Snapshot> {
    const { snapshot, head } = await this.extent()
    const later = Array.from({ length: head - snapshot }, (_, index) => snapshot + index + 1)
    try {
      const whole = await readSnapshot(this.path(snapshot, 'snapshot'))
      const changes = await Promise.all(later.map((revision) => readRecord(this.path(revision, 'change'))))
      return { ...whole, revision: head, changes }
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error
      const replacedMeanwhile = (await this.extent()).snapshot > snapshot
      if (replacedMeanwhile) return this.read()
      throw damage('one of its files is missing')
    }
  }

  async append(revision: number, batch: Uint8Array): Promise<void> {
    await createDurably(this.path(revision, 'change'), await sealed(batch)).catch((error: unknown) => {
      throw codeOf(error) === 'EEXIST' ? stale() : error
    })
    // The name is also free once another process has used it and folded it into a snapshot.
    if ((await this.extent()).snapshot >= revision) throw stale()
  }

  /** Writes the revision whole, and only then removes the files that led up to it. */
  async fold(revision: number, snapshot: Snapshot): Promise<void> {
    const path = this.path(revision, 'snapshot')
    await writeDurably(path, await sealedSnapshot(snapshot))
    for (const name of await this.names()) {
      const other = join(this.folder, name)
      const superseded = other !== path && Number(REVISION_FILE.exec(name)?.[1]) <= revision
      if (superseded || (await isAbandoned(other))) await rm(other, { force: true })
    }
  }

  /** Copies the files as they are into `damaged`, where nothing removes them. */
  async keepDamaged(time: number): Promise<void> {
    const kept = join(this.folder, 'damaged', String(time))
    await makeFolder(kept)
    for (const name of await this.names()) {
      if (REVISION_FILE.test(name)) await cp(join(this.folder, name), join(kept, name))
    }
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const file = path.endsWith(TEMPORARY) && (await unlessMissing(stat(path)))
  return !!file && Date.now() - file.mtimeMs > ABANDONED_MS
}
