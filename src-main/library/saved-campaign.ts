import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Patch } from 'immer'
import { pack, unpack } from '@shared/campaign/file/pack'
import { currentCampaign, FORMAT_VERSION, refuseNewer } from '@shared/campaign/file/version'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { DAMAGED, patched, replay, STALE } from '@shared/library/protocol'
import type { Backup, BackupReason, Batch, Stored } from '@shared/library/protocol'
import { Backups } from './backups'
import { snapshotOf, type Snapshot } from './records'
import { Refusal } from './refusal'
import { Revisions, stale } from './revisions'
import { writeSummary } from './summary'

/** Past either of these, the changes are folded into a snapshot, which keeps opening quick. */
const MAX_CHANGES = 100
const MAX_CHANGE_BYTES = 4 * 2 ** 20

interface Head {
  revision: number
  campaign: Campaign
  /** The id of the batch that made it. */
  batch: string
  /** Since the snapshot. */
  changes: number
  changeBytes: number
}

function batchOf(base: number, patches: Patch[]): Batch {
  return { id: randomUUID(), version: FORMAT_VERSION, base, patches }
}

/** One campaign in the library. Its methods must be called one at a time. */
export class SavedCampaign {
  readonly backups: Backups
  private readonly revisions: Revisions
  private cached: Head | null = null

  constructor(readonly folder: string) {
    this.revisions = new Revisions(folder)
    this.backups = new Backups(join(folder, 'backups'))
  }

  async create(campaign: Campaign): Promise<void> {
    const snapshot = snapshotOf(campaign)
    await this.revisions.fold(1, snapshot)
    await this.backups.add('daily', snapshot)
    await writeSummary(this.folder, campaign)
  }

  /** Always from the disk, so that damage shows now. A campaign of an older version is backed up and migrated. */
  async read(): Promise<Stored & Snapshot> {
    const stored = await this.revisions.read()
    refuseNewer(stored.version)
    if (stored.version === FORMAT_VERSION) return stored
    const older = replay(stored)
    await this.backups.add('migration', { ...snapshotOf(older), version: stored.version })
    await this.replace(stored.revision, currentCampaign(older, stored.version))
    return this.revisions.read()
  }

  /** Another process may have moved on, so the copy in memory counts only while the disk agrees with it. */
  async head(): Promise<Head> {
    if (this.cached?.revision === (await this.revisions.extent()).head) return this.cached
    const stored = await this.read()
    const last = stored.changes.at(-1)
    return (this.cached = {
      revision: stored.revision,
      campaign: replay(stored),
      batch: last ? unpack<Batch>(last).id : stored.batch,
      changes: stored.changes.length,
      changeBytes: stored.changes.reduce((bytes, change) => bytes + change.length, 0),
    })
  }

  /** Resolves to the new revision once the batch is durably on disk. */
  async save(batch: Batch): Promise<number> {
    if (batch.version !== FORMAT_VERSION) throw new Refusal(STALE, 'This page belongs to another version of the app.')
    const head = await this.head()
    if (head.batch === batch.id) return head.revision
    if (head.revision !== batch.base) throw stale()
    // Patches that do not apply must never reach the disk.
    const campaign = patched(head.campaign, batch.patches)
    const [revision, bytes] = [head.revision + 1, pack(batch)]
    await this.revisions.append(revision, bytes)
    const changeBytes = head.changeBytes + bytes.length
    this.cached = { revision, campaign, batch: batch.id, changes: head.changes + 1, changeBytes }
    return revision
  }

  /** What follows a save, and need not delay its reply. */
  async tidy(): Promise<void> {
    const head = await this.head()
    await writeSummary(this.folder, head.campaign)
    const due = await this.backups.due()
    if (!due && head.changes < MAX_CHANGES && head.changeBytes < MAX_CHANGE_BYTES) return
    const snapshot = snapshotOf(head.campaign, head.batch)
    if (due) await this.backups.add(due, snapshot)
    await this.revisions.fold(head.revision, snapshot)
    this.cached = { ...head, changes: 0, changeBytes: 0 }
  }

  async rename(name: string): Promise<void> {
    await this.save(batchOf((await this.head()).revision, [{ op: 'replace', path: ['name'], value: name }]))
    await this.tidy()
  }

  async backUp(reason: BackupReason): Promise<void> {
    await this.backups.add(reason, snapshotOf((await this.head()).campaign))
  }

  /** What it replaces is kept: as a backup, or as it lies if it is damaged. */
  async restore(backup: Backup): Promise<void> {
    const { version, campaign } = await this.backups.read(backup)
    const restored =
      version === FORMAT_VERSION ? unpack<Campaign>(campaign) : currentCampaign(unpack(campaign), version)
    const { head } = await this.revisions.extent()
    this.cached = null
    await this.backUp('restore').catch(async (error: unknown) => {
      if (!(error instanceof Refusal && error.status === DAMAGED)) throw error
      await this.revisions.keepDamaged(Date.now())
    })
    await this.replace(head, restored)
  }

  /** The empty change claims the revision, so that a window that still has the old campaign is refused. */
  private async replace(base: number, campaign: Campaign): Promise<void> {
    this.cached = null
    await this.revisions.append(base + 1, pack(batchOf(base, [])))
    await this.revisions.fold(base + 1, snapshotOf(campaign))
    await writeSummary(this.folder, campaign)
  }
}
