import '@fontsource-variable/inter/wght.css'
import '@fontsource/alegreya/500.css'
import '@fontsource/alegreya/500-italic.css'
import '@fontsource/alegreya/700.css'
import '@fontsource/alegreya-sc/500.css'
import '@fontsource/alegreya-sc/700.css'
import { imageAt } from '@renderer/ui/image-at'
import type { Drawing } from './drawings'

export type LoadImage = (hash: string) => Promise<Blob>
export type LoadedImage = HTMLImageElement | ImageBitmap

/** Shared by the whole page. Null is a picture that could not be read. */
const drawings = new Map<string, LoadedImage | null>()

const preloaded = new Set<string>()

/** Loads a drawing that may soon be wanted. Nothing waits for it, and a failure is left for `Art` to find. False if it had begun. */
export function preload({ key, url }: Drawing): boolean {
  if (drawings.has(key) || preloaded.has(key)) return false
  preloaded.add(key)
  imageAt(url()).then(
    (image) => drawings.set(key, image),
    () => undefined,
  )
  return true
}

/**
 * Painting never waits. Asking for something that has not loaded starts the load, counts a miss and gives undefined;
 * whoever paints then tries again once `loaded` settles.
 */
export class Art {
  misses = 0
  /** Those of the misses that were fonts, without which names cannot be measured. */
  fontMisses = 0
  /** Whether one of the GM's images could not be read. */
  failed = false
  private readonly images = new Map<string, LoadedImage | null>()
  private readonly loading = new Map<string, Promise<unknown>>()
  private readonly failedFonts = new Set<string>()

  constructor(private readonly loadImage: LoadImage) {}

  drawing({ key, url }: Drawing): LoadedImage | null | undefined {
    return this.picture(drawings, key, () => imageAt(url()))
  }

  image(hash: string): LoadedImage | null | undefined {
    const picture = this.picture(this.images, hash, async () => createImageBitmap(await this.loadImage(hash)))
    if (picture === null) this.failed = true
    return picture
  }

  hasFont(font: string, text: string): boolean {
    const key = font + text
    if (this.failedFonts.has(key) || document.fonts.check(font, text)) return true
    this.fontMisses++
    this.waitFor(key, () => document.fonts.load(font, text).catch(() => this.failedFonts.add(key)))
    return false
  }

  /** `load` must not reject. */
  waitFor(key: string, load: () => Promise<unknown>): void {
    this.misses++
    if (this.loading.has(key)) return
    const loading = load().finally(() => this.loading.delete(key))
    this.loading.set(key, loading)
  }

  get isLoading(): boolean {
    return this.loading.size > 0
  }

  async loaded(): Promise<void> {
    await Promise.all(this.loading.values())
  }

  /** Paints until nothing was missing. */
  async whenComplete<Result>(paint: () => Result): Promise<Result> {
    for (;;) {
      const before = this.misses
      const result = paint()
      if (this.misses === before) return result
      await this.loaded()
    }
  }

  private picture(
    store: Map<string, LoadedImage | null>,
    key: string,
    load: () => Promise<LoadedImage>,
  ): LoadedImage | null | undefined {
    if (!store.has(key)) this.waitFor(key, async () => store.set(key, await load().catch(() => null)))
    return store.get(key)
  }
}
