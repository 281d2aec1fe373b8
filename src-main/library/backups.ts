import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { BACKUP_REASONS, type Backup, type BackupListing, type BackupReason } from '@shared/library/protocol'
import { makeFolder, namesIn, writeDurably } from '../disk'
import { readSnapshot, sealedSnapshot, type Snapshot } from './records'

const RECENT_EVERY_MS = 5 * 60_000
const KEPT: Record<BackupReason, number> = { recent: 12, daily: 30, import: 10, restore: 10, migration: Infinity }
const BACKUP_FILE = new RegExp(`^(\\d+)-(${BACKUP_REASONS.join('|')})\\.snapshot$`)

/** The rolling backups of one campaign. */
export class Backups {
  constructor(private readonly folder: string) {}

  private path({ time, reason }: Backup): string {
    return join(this.folder, `${time}-${reason}.snapshot`)
  }

  /** Newest first. */
  private async all(): Promise<Backup[]> {
    const backups = (await namesIn(this.folder)).flatMap((name) => {
      const match = BACKUP_FILE.exec(name)
      return match ? { time: Number(match[1]), reason: match[2] as BackupReason } : []
    })
    return backups.sort((one, other) => other.time - one.time)
  }

  async list(): Promise<BackupListing[]> {
    const listings: BackupListing[] = []
    for (const backup of await this.all()) {
      listings.push({ ...backup, intact: await this.read(backup).then(Boolean, () => false) })
    }
    return listings
  }

  read(backup: Backup): Promise<Snapshot> {
    return readSnapshot(this.path(backup))
  }

  /** The rolling backup that it is time for, if any. */
  async due(): Promise<BackupReason | null> {
    const backups = await this.all()
    const today = new Date().toDateString()
    if (!backups.some(({ time, reason }) => reason === 'daily' && new Date(time).toDateString() === today)) {
      return 'daily'
    }
    return backups.some(({ time }) => Math.abs(Date.now() - time) < RECENT_EVERY_MS) ? null : 'recent'
  }

  async add(reason: BackupReason, snapshot: Snapshot): Promise<void> {
    await makeFolder(this.folder)
    await writeDurably(this.path({ time: Date.now(), reason }), await sealedSnapshot(snapshot))
    const alike = (await this.all()).filter((backup) => backup.reason === reason)
    for (const old of alike.slice(KEPT[reason])) await rm(this.path(old), { force: true })
  }
}
