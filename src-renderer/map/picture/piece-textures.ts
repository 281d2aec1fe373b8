import { ImageSource } from 'pixi.js'
import { appliedToBox } from '@shared/grid/affine'
import { tilesIn } from '@shared/grid/bounds'
import { readerOf } from '@shared/grid/tile-layer'
import { getOrCreate } from '@shared/memoize'
import { topLevelOfCut } from '@shared/picture/cut'
import { tilesAround } from '@shared/picture/placement'
import { boxOfPiece, levelWithin, pieceName, type Piece } from '@shared/picture/pyramid'
import { KNOWN, type ScenePicture } from '@shared/scene/scene'
import type { Frame } from '../viewport/viewport'
import { pieceSource } from './piece-source'

/** A piece takes about 2 MB, as a bitmap and as a texture. More are kept only while they are in use. */
export const MOST_KEPT = 40
const IN_USE_MS = 1500

interface Held {
  texture: ImageSource
  bitmap: ImageBitmap
  /** As `performance.now`. */
  used: number
}

export function topLevelOf({ image, extent, toWorld }: ScenePicture): number {
  return image ? levelWithin(extent) : topLevelOfCut(toWorld)
}

/** By `pieceName`, for each picture: what tells a piece from any other, or null if it has nothing in it. */
const keys = new WeakMap<ScenePicture, Map<string, string | null>>()

/** A piece of a cut changes only when the tiles around it do, so a step of the party leaves most as they were. */
function newKeyOf({ scene: { known }, grid }: Frame, picture: ScenePicture, piece: Piece): string | null {
  const name = pieceSource().nameOf(picture) + pieceName(piece)
  if (!known) return name
  const stateOf = readerOf(known)
  // Where the runs of known and unknown tiles change.
  const changes: number[] = []
  for (const tile of tilesIn(tilesAround(grid, appliedToBox(picture.toWorld, boxOfPiece(piece))))) {
    if (Number(stateOf(tile) >= KNOWN.seen) !== changes.length % 2) changes.push(tile)
  }
  return changes.length ? `${name} ${changes.join()}` : null
}

function keyOf(frame: Frame, picture: ScenePicture, piece: Piece): string | null {
  const names = getOrCreate(keys, picture, () => new Map<string, string | null>())
  return getOrCreate(names, pieceName(piece), () => newKeyOf(frame, picture, piece))
}

/** The pieces of pictures that one stage has lately drawn. */
export class PieceTextures {
  /** The least recently used first. */
  private readonly held = new Map<string, Held>()
  private failed = new WeakMap<ScenePicture, Set<string>>()
  private readonly loading = new Map<string, Promise<void>>()
  private isDestroyed = false

  /** Null if there is nothing to draw, and undefined if it has not come yet. With `mayLoad`, that is a miss. */
  textureOf(frame: Frame, picture: ScenePicture, piece: Piece, mayLoad: boolean): ImageSource | null | undefined {
    const key = keyOf(frame, picture, piece)
    if (key === null) return null
    const held = this.held.get(key)
    if (held) return this.use(key, held)
    if (!mayLoad) return undefined
    if (this.failed.get(picture)?.has(key)) {
      frame.art.failed = true
      return null
    }
    frame.art.waitFor(key, () => this.load(key, picture, piece))
    return undefined
  }

  /**
   * Starts on the first of them that is missing, unless one is on its way: several at once would stall a pan.
   * False once there is nothing more to wait for.
   */
  loadNext(frame: Frame, picture: ScenePicture, pieces: readonly Piece[]): boolean {
    for (const piece of pieces) {
      if (this.loading.size) return true
      const key = keyOf(frame, picture, piece)
      if (key !== null && !this.held.has(key) && !this.failed.get(picture)?.has(key))
        void this.load(key, picture, piece)
    }
    return this.loading.size > 0
  }

  /** Call when nothing that is about to be drawn is older than this frame. */
  trim(): void {
    for (const [key, { used }] of this.held) {
      if (this.held.size <= MOST_KEPT || performance.now() - used < IN_USE_MS) return
      this.drop(key)
    }
  }

  clear(): void {
    for (const key of this.held.keys()) this.drop(key)
    this.failed = new WeakMap()
  }

  destroy(): void {
    this.isDestroyed = true
    this.clear()
  }

  /** Never rejects. */
  private load(key: string, picture: ScenePicture, piece: Piece): Promise<void> {
    return getOrCreate(this.loading, key, () =>
      this.fetch(key, picture, piece)
        .catch(() => void getOrCreate(this.failed, picture, () => new Set<string>()).add(key))
        .finally(() => this.loading.delete(key)),
    )
  }

  private async fetch(key: string, picture: ScenePicture, piece: Piece): Promise<void> {
    const bitmap = await pieceSource().load(picture, piece)
    if (this.isDestroyed || this.held.has(key)) return bitmap.close()
    // Only the top is ever shrunk by much.
    const texture = new ImageSource({ resource: bitmap, autoGenerateMipmaps: piece.level === topLevelOf(picture) })
    this.use(key, { texture, bitmap, used: 0 })
  }

  private use(key: string, held: Held): ImageSource {
    this.held.delete(key)
    this.held.set(key, { ...held, used: performance.now() })
    return held.texture
  }

  private drop(key: string): void {
    this.held.get(key)?.texture.destroy()
    this.held.get(key)?.bitmap.close()
    this.held.delete(key)
  }
}
