import { holds } from '@shared/grid/geometry'
import type { Point, Rectangle } from '@shared/grid/grid'
import type { Mark } from '@shared/scene/mark'
import { boxAround, clamp, inflate, overlap } from '../geometry/plane'
import type { Lettering } from '../lettering/lettering'
import type { Viewport } from '../gpu/layer'
import { isNear } from '../marks/draw-marks'
import { plateOf } from '../marks/footprints'
import { plateBox, plateSprite, type NamePlate } from '../marks/tokens'
import { toViewport } from '../viewport/viewport'

/** In points, between a caption and the edge of the view. */
const GAP = 4
/** In points: the square around a handle that plates keep clear of. */
const HANDLE_ROOM = 16

/** Too slow to draw again at each hover. */
function isLarge(mark: Mark): boolean {
  return mark.kind === 'tiles' && mark.tiles.length > 200
}

/** Leaves out the Bearings that the scene already shows. */
export function splitToolMarks(marks: readonly Mark[], ofScene: readonly Mark[]): { large: Mark[]; small: Mark[] } {
  const arrow = (mark: Mark): string => (mark.kind === 'bearing' ? `${mark.from} ${mark.to}` : '')
  const fresh = marks.filter(
    (mark) => mark.kind !== 'bearing' || !ofScene.some((other) => arrow(other) === arrow(mark)),
  )
  return { large: fresh.filter(isLarge), small: fresh.filter((mark) => !isLarge(mark)) }
}

/** A plate's positions, each moved as far as it must be to lie in a world rectangle. */
function keptInView(viewport: Viewport, plate: NamePlate, view: Rectangle): Point[] {
  const corner = toViewport(viewport, view)
  const room = inflate({ ...corner, width: view.width * viewport.zoom, height: view.height * viewport.zoom }, -GAP)
  return plate.middles.map((middle) => {
    const box = plateBox(viewport.art, plate, middle)
    return {
      x: middle.x + clamp(box.x, room.x, room.x + room.width - box.width) - box.x,
      y: middle.y + clamp(box.y, room.y, room.y + room.height - box.height) - box.y,
    }
  })
}

/** Nothing moves for a tool's plates, so they take what room is left, or else are left out; a caption never is. */
export function drawToolPlates(
  viewport: Viewport,
  marks: readonly Mark[],
  lettering: Lettering,
  view: Rectangle,
): void {
  const taken = marks.flatMap((mark) =>
    mark.kind === 'handle' ? [boxAround(toViewport(viewport, mark.at), HANDLE_ROOM)] : [],
  )
  for (const mark of marks) {
    const plate = plateOf(viewport, mark, marks)
    const best = plate?.middles[0]
    if (!best || !isNear(viewport, best, 300)) continue
    const isClear = (box: Rectangle): boolean =>
      !taken.some((other) => overlap(other, box)) && lettering.isClear(viewport, box)
    const middles = mark.kind === 'caption' && holds(view, mark.at) ? keptInView(viewport, plate, view) : plate.middles
    const clear = middles.find((middle) => isClear(plateBox(viewport.art, plate, middle)))
    const middle = clear ?? (mark.kind === 'bearing' ? undefined : middles[0])
    if (!middle) continue
    taken.push(plateBox(viewport.art, plate, middle))
    viewport.stamp(plateSprite(viewport, plate), middle)
  }
}
