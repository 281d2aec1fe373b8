import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'

/** What Excel and the map programs save. Without plain `utf-16`, the detector ignores a byte-order mark. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

/** Every line of the result ends in a bare line feed. */
export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  return legacyHookDecode(bytes, encoding?.replace('16-', '16')).replace(/\r\n?/g, '\n')
}
