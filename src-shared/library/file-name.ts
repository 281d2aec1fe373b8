/** Few enough that the name fits in 255 bytes whatever its script. */
const MAX_STEM_CHARACTERS = 60
const EXTENSION = /\.[a-z0-9]{1,9}$/i
/** Separators, what Windows forbids, control characters, half a surrogate pair, and marks that reverse text. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$)(?= *(\.|$))/i

/** A name that is one ordinary file on Windows, macOS and Linux alike. It keeps its extension. */
export function safeFileName(name: string): string {
  const extension = EXTENSION.exec(name)?.[0] ?? ''
  const words = name
    .slice(0, name.length - extension.length)
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ .]+/, '')
  const stem = Array.from(words)
    .slice(0, MAX_STEM_CHARACTERS)
    .join('')
    .replace(/[ .]+$/, '')
  return (stem.replace(WINDOWS_DEVICE, '$&_') || 'Untitled') + extension
}
