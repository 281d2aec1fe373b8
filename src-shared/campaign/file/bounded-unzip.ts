import { concatBytes } from '@noble/hashes/utils.js'
import { Unzip, UnzipInflate, unzipSync } from 'fflate'
import type { Bytes } from './pack'

/** Deflate grows about a thousandfold at most, so an entry that lies about its size is caught within 16 MB. */
const SLICE_BYTES = 16_384

/** The unpacked size that the archive declares for each entry. Nothing is unpacked. */
export function declaredSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  unzipSync(zip, {
    filter({ name, originalSize }) {
      sizes.set(name, originalSize)
      return false
    },
  })
  return sizes
}

/** Unpacks the named entries into memory, and throws as soon as one outgrows its size. */
export function boundedUnzip(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Map<string, Bytes> {
  const entries = new Map<string, Bytes>()
  const room = new Map(sizes)
  const unzip = new Unzip((file) => {
    const parts: Uint8Array[] = []
    file.ondata = (error, part, final) => {
      if (error) throw error
      const left = room.get(file.name)! - part.length
      if (left < 0) throw new Error(`${file.name} is larger than it claims`)
      room.set(file.name, left)
      parts.push(part)
      if (final) entries.set(file.name, concatBytes(...parts) as Bytes)
    }
    if (sizes.has(file.name)) file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < zip.length; start += SLICE_BYTES) {
    unzip.push(zip.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= zip.length)
  }
  return entries
}
