import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { pack, unpack } from '@shared/campaign/file/pack'
import { FORMAT_VERSION } from '@shared/campaign/file/version'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { DAMAGED } from '@shared/library/protocol'
import { Refusal } from './refusal'

/** A whole campaign, as the library and its backups keep it. */
export interface Snapshot {
  version: number
  /** The id of the last batch in it. */
  batch: string
  campaign: Uint8Array
}

export function damage(cause: string): Refusal {
  return new Refusal(DAMAGED, `The saved copy of this campaign is damaged: ${cause}.`)
}

/** Gzip makes a record small, and its checksum shows any damage. */
export function sealed(bytes: Uint8Array): Promise<Uint8Array> {
  return promisify(gzip)(bytes, { level: 1 })
}

export async function readRecord(path: string): Promise<Uint8Array> {
  const bytes = await promisify(gunzip)(await readFile(path)).catch(() => null)
  if (!bytes?.length) throw damage(`${basename(path)} cannot be read`)
  return bytes
}

export async function readSnapshot(path: string): Promise<Snapshot> {
  return unpack<Snapshot>(await readRecord(path))
}

export function snapshotOf(campaign: Campaign, batch: string = ''): Snapshot {
  return { version: FORMAT_VERSION, batch, campaign: pack(campaign) }
}

export function sealedSnapshot(snapshot: Snapshot): Promise<Uint8Array> {
  return sealed(pack(snapshot))
}
