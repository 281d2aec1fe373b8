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

export function lineAt(text: string, index: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++
  return line
}

/** A piece of a file, fit to show in a one-line message. */
export function quoted(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text
  return `“${short.replace(/[\s\p{Cc}]+/gu, ' ').trim()}”`
}

/** "forest" from "../art/forest.png". */
export function baseName(path: string): string {
  const name = path.split(/[\\/]/).at(-1)!
  return name.replace(/(?<=.)\.\w+$/, '')
}
