import { chardet } from 'jschardet'

/** What Excel and the map programs save. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252']

/** Every line of the result ends in a bare line feed. */
export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  const decoder = new TextDecoder(encoding?.replace('16-', '16'))
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses curly quotes.
  return decoder.decode(bytes, { stream: true }).replace(/\r\n?/g, '\n')
}
