import { strFromU8, strToU8, zipSync, type Zippable } from 'fflate'
import { z } from 'zod'
import { messageOf, UserError } from '@shared/user-error'
import type { Campaign } from '../schema/campaign'
import { boundedUnzip, declaredSizes } from './bounded-unzip'
import { hashOf } from './hash'
import { pack, unpack, type Bytes } from './pack'
import { currentCampaign, FORMAT_VERSION, refuseNewer } from './version'

export const CAMPAIGN_EXTENSION = '.temask'
export const MEGABYTE = 2 ** 20
export const MAX_IMAGE_BYTES = 50 * MEGABYTE
const MAX_CAMPAIGN_BYTES = 256 * MEGABYTE
const MAX_FILE_BYTES = 1024 * MEGABYTE

const MANIFEST = 'manifest.json'
const CAMPAIGN = 'campaign.msgpack'
const IMAGE = /^images\/([0-9a-f]{64})$/
/** Fixed, so that the same campaign gives the same bytes. */
const ENTRY_TIME = '2000-01-01T12:00:00'

const manifest = z.object({ format: z.literal('temask'), version: z.int().positive(), sha256: z.string().optional() })

/** Bytes by hash. */
export type Images = ReadonlyMap<string, Bytes>

export interface CampaignFile {
  campaign: Campaign
  images: Images
}

export function encodeCampaignFile(campaign: Campaign, images: Images = new Map()): Bytes {
  const packed = pack(campaign)
  const entries: Zippable = {
    [MANIFEST]: strToU8(JSON.stringify({ format: 'temask', version: FORMAT_VERSION, sha256: hashOf(packed) })),
    [CAMPAIGN]: packed,
  }
  for (const [hash, bytes] of images) entries[`images/${hash}`] = [bytes, { level: 0 }]
  return zipSync(entries, { mtime: ENTRY_TIME }) as Bytes
}

function refuseOver(limit: number, size: number, what: string): void {
  if (size > limit) {
    throw new UserError(`${what} ${Math.ceil(size / MEGABYTE)} MB, and the limit is ${limit / MEGABYTE} MB.`)
  }
}

/** To be called before a file is read into memory. */
export function checkFileSize(size: number): void {
  refuseOver(MAX_FILE_BYTES, size, 'This file is')
}

function readManifest(file: Uint8Array, size: number | undefined): z.infer<typeof manifest> {
  const bytes = size && size < MEGABYTE && boundedUnzip(file, new Map([[MANIFEST, size]])).get(MANIFEST)
  const { data } = manifest.safeParse(bytes && JSON.parse(strFromU8(bytes)))
  if (!data) throw new UserError('This is a zip archive, but not a Temask Atlas campaign.')
  refuseNewer(data.version)
  return data
}

function readArchive(file: Uint8Array): CampaignFile {
  const declared = declaredSizes(file)
  const { version, sha256 } = readManifest(file, declared.get(MANIFEST))

  const sizes = new Map([...declared].filter(([name]) => name === CAMPAIGN || IMAGE.test(name)))
  let total = 0
  for (const [name, size] of sizes) {
    if (name === CAMPAIGN) refuseOver(MAX_CAMPAIGN_BYTES, size, 'This campaign unpacks to')
    else refuseOver(MAX_IMAGE_BYTES, size, 'An image in this file is')
    total += size
  }
  refuseOver(MAX_FILE_BYTES, total, 'This file unpacks to')

  const entries = boundedUnzip(file, sizes)
  const checked = (name: string, hash: string | undefined): Bytes => {
    const bytes = entries.get(name)
    if (!bytes) throw new Error(`${name} is missing`)
    if (hashOf(bytes) !== hash) throw new Error(`${name} does not match its checksum`)
    return bytes
  }
  const campaign = currentCampaign(unpack(checked(CAMPAIGN, sha256)), version)
  const hashes = [...sizes.keys()].flatMap((name) => IMAGE.exec(name)?.[1] ?? [])
  return { campaign, images: new Map(hashes.map((hash) => [hash, checked(`images/${hash}`, hash)])) }
}

/** Throws a UserError that names the cause. Entry names are never used as paths. */
export function decodeCampaignFile(file: Uint8Array): CampaignFile {
  checkFileSize(file.length)
  if (!file.length) throw new UserError('This file is empty.')
  if (strFromU8(file.subarray(0, 2)) !== 'PK') throw new UserError('This is not a Temask Atlas campaign.')
  try {
    return readArchive(file)
  } catch (error) {
    if (error instanceof UserError) throw error
    throw new UserError(`This file is damaged or cut short (${messageOf(error)}).`)
  }
}
