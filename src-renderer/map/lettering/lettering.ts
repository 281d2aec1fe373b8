import { shallowEqual } from 'fast-equals'
import { encloses } from '@shared/grid/geometry'
import type { Rectangle } from '@shared/grid/grid'
import { getOrCreate, memoize } from '@shared/memoize'
import type { Scene } from '@shared/scene/scene'
import { iconDrawing, isImageHash } from '../art/drawings'
import { curvesOf } from '../geometry/path-curves'
import { boxAround, inflate, overlap, scaled } from '../geometry/plane'
import { sitesOf } from '../geometry/sites'
import { spatialIndex, type SpatialIndex } from '../geometry/spatial-index'
import { secretRingSprite } from '../marks/tokens'
import type { Viewport } from '../gpu/layer'
import type { Sprite, TextLine } from '../art/sprite'
import { placedLine } from '../art/text'
import { toViewport, shows, type Frame } from '../viewport/viewport'
import * as claims from './claims'
import { createSettler, type Claim } from './settle'

/** In points beyond a name's box, with its swashes. */
const HALO_REACH = 24

const labelsOf = memoize((labels: Scene['labels']) => spatialIndex(Object.values(labels), claims.labelBox))

/** Undefined while its picture loads. */
function iconSprite({ art, style }: Frame, icon: string, side: number): Sprite | undefined {
  const drawing = isImageHash(icon) ? null : iconDrawing(icon, style)
  const picture = drawing ? art.drawing(drawing) : art.image(icon)
  if (!picture) return undefined
  const size = Math.round(side)
  const fit = size / Math.max(picture.width, picture.height)
  const middle = { x: 0, y: 0 }
  return {
    name: `icon ${icon}`,
    size,
    box: boxAround(middle, size * 1.25),
    draw(context) {
      const { x, y, width, height } = boxAround(middle, picture.width * fit, picture.height * fit)
      context.imageSmoothingQuality = 'high'
      context.shadowColor = style.paper
      // A shadow is measured in pixels, whatever the transform.
      context.shadowBlur = (size * context.getTransform().a) / 10
      context.drawImage(picture, x, y, width, height)
    },
  }
}

/** Place icons and all names at one zoom. Keep it while it `suits`, as it remembers where each name went. */
export class Lettering {
  private readonly claimsByOwner = new Map<object, Claim<claims.Position>[]>()
  private readonly settle = createSettler((reach) => this.claimsNear(reach))
  private readonly fontMisses: number
  private readonly markClaimsNear: SpatialIndex<Claim<claims.Position>>

  /** Names keep within `edge`, a world rectangle, where there is one. */
  constructor(
    private readonly frame: Frame,
    private readonly edge: Rectangle | null,
  ) {
    this.fontMisses = frame.art.fontMisses
    const ofMarks = claims.markClaims(frame).map((claim) => this.framed(claim))
    this.markClaimsNear = spatialIndex(ofMarks, ({ reach }) => scaled(reach, 1 / frame.zoom))
  }

  suits({ scene, look, zoom, art }: Frame, edge: Rectangle | null): boolean {
    const made = this.frame
    const parts = ['places', 'labels', 'areas', 'paths', 'marks', 'layout'] as const
    const sameScene = parts.every((part) => scene[part] === made.scene[part])
    const sameView = look === made.look && zoom === made.zoom && shallowEqual(edge, this.edge)
    return sameScene && sameView && art === made.art && art.fontMisses === this.fontMisses
  }

  drawIcons(viewport: Viewport): void {
    const { scene, look, world, zoom, grid } = viewport
    if (!shows(look, 'places')) return
    const sitesIn = sitesOf(scene.places, grid)(zoom)
    for (const site of sitesIn(inflate(world, 1 + 20 / zoom)).toSorted((a, b) => a.at.y - b.at.y)) {
      const at = toViewport(viewport, site.at)
      const side = claims.iconSize(site, zoom)
      if (site.place.secret) viewport.stamp(secretRingSprite(viewport.style, side * 0.58, site.place.searchable), at)
      const icon = iconSprite(viewport, site.place.icon, site.place.secret ? side * 0.84 : side)
      if (icon) viewport.stamp(icon, at)
    }
  }

  /** Whether a box on a viewport is free of icons and names. */
  isClear({ world, zoom }: Frame, box: Rectangle): boolean {
    const wanted = { ...box, x: box.x + world.x * zoom, y: box.y + world.y * zoom }
    return !this.claimsNear(wanted).some((claim) => this.settle(claim)?.boxes.some((taken) => overlap(taken, wanted)))
  }

  /** `onText` is given the letters, in pixels, and only what lies around them is drawn. */
  drawNames(viewport: Viewport, onText?: (line: TextLine) => void): void {
    const view = scaled(viewport.world, viewport.zoom)
    for (const claim of this.claimsNear(inflate(view, HALO_REACH)).toSorted((a, b) => b.order - a.order)) {
      const { middle, sprite } = this.settle(claim) ?? {}
      if (!middle || !sprite) continue
      const at = { x: middle.x - view.x, y: middle.y - view.y }
      const whole = sprite()
      const parts = onText && whole.split?.()
      viewport.stamp(parts?.backing ?? whole, at)
      if (!parts || !overlap(view, { ...whole.box, x: middle.x + whole.box.x, y: middle.y + whole.box.y })) continue
      const pixels = viewport.scale / viewport.zoom
      for (const line of parts.lines) onText(placedLine(line, pixels, { x: at.x * pixels, y: at.y * pixels }))
    }
  }

  private claimsNear(reach: Rectangle): Claim<claims.Position>[] {
    const { scene, look, zoom, grid } = this.frame
    const world = scaled(reach, 1 / zoom)
    const near = inflate(world, 0.6 + claims.NAME_REACH / zoom)
    const found = this.markClaimsNear(world)
    const add = <Owner extends object>(
      owners: Owner[],
      claimsOf: (frame: Frame, owner: Owner, edge: Rectangle | null) => Claim<claims.Position>[],
    ): void => {
      for (const owner of owners) {
        const own = getOrCreate(this.claimsByOwner, owner, () =>
          claimsOf(this.frame, owner, this.edge).map((claim) => this.framed(claim)),
        )
        for (const claim of own) if (overlap(claim.reach, reach)) found.push(claim)
      }
    }
    if (shows(look, 'places')) add(sitesOf(scene.places, grid)(zoom)(near), claims.siteClaims)
    if (shows(look, 'labels')) add(labelsOf(scene.labels)(world), claims.labelClaims)
    if (shows(look, 'areas')) add(Object.values(scene.areas), claims.areaClaims)
    if (shows(look, 'paths') && zoom >= claims.PATH_NAME_ZOOM)
      add(curvesOf(scene.paths, grid).near(near), claims.pathClaims)
    return found
  }

  private framed(claim: Claim<claims.Position>): Claim<claims.Position> {
    const edge = this.edge && scaled(this.edge, this.frame.zoom)
    const inside = claim.positions.filter(({ boxes }) => !edge || boxes.every((box) => encloses(edge, box)))
    return inside.length ? { ...claim, positions: inside } : claim
  }
}
