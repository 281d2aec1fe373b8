import { Container, type WebGLRenderer } from 'pixi.js'
import type { Rectangle } from '@shared/grid/grid'
import type { Mark } from '@shared/scene/mark'
import type { Look, Scene } from '@shared/scene/scene'
import type { TextLine } from '../art/sprite'
import { sameWater } from '../ground/changed-ground'
import { TerrainGround } from '../ground/terrain-ground'
import { Lettering } from '../lettering/lettering'
import { drawTileNumbers } from '../lettering/tile-numbers'
import { drawGroundMarks, drawParties, drawRaisedMarks, type Strides } from '../marks/draw-marks'
import { drawToolPlates, splitToolMarks } from './tool-marks'
import { drawAreaOutlines, drawRule } from '../paths/draw-outlines'
import { drawPaths } from '../paths/draw-paths'
import { PictureGround } from '../picture/picture-ground'
import { pixelsOf, type Frame } from '../viewport/viewport'
import { Layer } from '../gpu/layer'
import { PlacedImages } from '../gpu/placed-image'
import { SpriteAtlas } from '../gpu/sprite-atlas'

/** From the bottom. The ground lies under them all, and a tool's pictures between the numbers and the washes. */
const LAYERS = [
  'outlines',
  'paths',
  'numbers',
  'groundMarks',
  'icons',
  'raisedMarks',
  'largeToolMarks',
  'toolMarks',
  'names',
  'toolPlates',
  'parties',
] as const

export interface OverlayOptions {
  /** A world rectangle that names keep within. */
  namesWithin: Rectangle | null
  toolMarks?: readonly Mark[]
  /** The part of the frame that is in sight, which a tool's captions keep within. */
  view?: Rectangle
  strides?: Strides
  /** Lets names and icons that have yet to be drawn wait for a later frame. */
  isHurried?: boolean
  /** Takes over the letters of names, which are then left out. */
  onText?(line: TextLine): void
}

/** No further layer is begun after this long, so that dear ones fall in different frames. */
const AHEAD_MS = 1.5
const HURRIED_SPRITE_MS = 0.5
const NO_MARKS: readonly Mark[] = []

/** All that is drawn of a scene, on a screen or in a picture: the ground, and an overlay of layers that are always sharp. */
export class Stage {
  readonly ground: PictureGround
  readonly overlay = new Container()
  private readonly atlas: SpriteAtlas
  private readonly layers: Record<(typeof LAYERS)[number], Layer>
  private readonly images: PlacedImages
  private lettering?: Lettering
  private scene?: Scene
  private waterEdition = 0
  private style?: Look['style']

  constructor(renderer: WebGLRenderer) {
    this.ground = new PictureGround(renderer, new TerrainGround(renderer))
    this.atlas = new SpriteAtlas(renderer)
    this.images = new PlacedImages(renderer)
    const layers = LAYERS.map((name) => [name, new Layer(this.atlas)] as const)
    this.layers = Object.fromEntries(layers) as Stage['layers']
    this.overlay.addChild(...layers.map(([, layer]) => layer.container))
    this.overlay.addChildAt(this.images.container, LAYERS.indexOf('groundMarks'))
  }

  /** Brings each layer up to date. Gives where that changed the picture of a frame that has not moved, in its pixels. */
  updateOverlay(
    frame: Frame,
    { namesWithin, toolMarks = NO_MARKS, strides, view = frame.world, isHurried, onText }: OverlayOptions,
  ): Rectangle[] {
    const { layers } = this
    const { scene, look } = frame
    const { marks, places } = scene
    this.atlas.beginFrame(isHurried ? HURRIED_SPRITE_MS : Infinity)
    if (look.style !== this.style) this.atlas.clear()
    this.style = look.style

    layers.outlines.update(frame, [scene.areas, scene.bounds, !scene.known, !scene.picture], (viewport) => {
      drawAreaOutlines(viewport)
      drawRule(viewport)
    })
    const showsPaths = scene.picture?.showsPaths ?? true
    // A river ends where it meets water.
    if (!this.scene || !sameWater(this.scene, scene)) this.waterEdition++
    this.scene = scene
    layers.paths.update(frame, [scene.paths, this.waterEdition, showsPaths], (viewport) => {
      if (showsPaths) drawPaths(viewport)
    })
    layers.numbers.update(frame, [scene.numbering, scene.bounds, scene.known], drawTileNumbers)
    const placed = [...marks, ...toolMarks].flatMap((mark) => (mark.kind === 'image' ? [mark.placed] : []))
    const hadImages = this.images.isShowing
    this.images.draw(frame, placed)

    // Larger names are the same names in larger points.
    const lettered = { ...frame, zoom: frame.zoom / (look.nameScale ?? 1) }
    if (!this.lettering?.suits(lettered, namesWithin)) this.lettering = new Lettering(lettered, namesWithin)
    const { lettering } = this
    layers.groundMarks.update(lettered, [marks], (viewport) => drawGroundMarks(viewport, marks))
    layers.icons.update(lettered, [places], (viewport) => lettering.drawIcons(viewport))
    layers.raisedMarks.update(lettered, [marks], (viewport) => drawRaisedMarks(viewport, marks))
    layers.names.update(lettered, [lettering, onText], (viewport) => lettering.drawNames(viewport, onText))
    layers.parties.update(lettered, [marks, places, strides], (viewport) => drawParties(viewport, marks, strides))

    const { large, small } = splitToolMarks(toolMarks, marks)
    layers.largeToolMarks.update(lettered, large.flatMap(Object.values), (viewport) => drawGroundMarks(viewport, large))
    layers.toolMarks.update(lettered, [places, ...small], (viewport) => {
      drawGroundMarks(viewport, small)
      drawRaisedMarks(viewport, small)
      drawParties(viewport, small)
    })
    layers.toolPlates.update(lettered, [lettering, ...small], (viewport) =>
      drawToolPlates(viewport, small, lettering, view),
    )
    if (hadImages || this.images.isShowing || frame.motion !== 'panning') return [pixelsOf(frame)]
    return Object.values(layers).flatMap((layer) => layer.changes)
  }

  /** For just after a frame, while the browser is busy showing it. */
  buildAhead(): void {
    const deadline = performance.now() + AHEAD_MS
    for (const layer of Object.values(this.layers)) if (performance.now() < deadline) layer.buildAhead()
  }

  /** Forgets every sprite and symbol, so that the next picture owes nothing to those before it. */
  reset(): void {
    this.atlas.clear()
    this.ground.reset()
  }

  destroy(): void {
    for (const layer of Object.values(this.layers)) layer.destroy()
    for (const part of [this.images, this.overlay, this.ground, this.atlas]) part.destroy()
  }
}
