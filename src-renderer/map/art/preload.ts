import { valuesInChunk } from '@shared/grid/tile-layer'
import { memoize } from '@shared/memoize'
import type { Scene } from '@shared/scene/scene'
import type { Style } from '../canvas/styles'
import { preload } from './art'
import { iconDrawing, isImageHash, symbolDrawings, type Drawing } from './drawings'

/** Each takes a millisecond or two. */
const AT_ONCE = 3

const terrainsIn = memoize(valuesInChunk)
const iconsOf = memoize((places: Scene['places']) => [...new Set(Object.values(places).map(({ icon }) => icon))])

function drawingsOf(scene: Scene, style: Style): Drawing[] {
  const painted = new Set(Object.values(scene.terrain).flatMap(terrainsIn))
  const terrains = [...painted].flatMap((id) => scene.terrains[id] ?? [])
  const icons = iconsOf(scene.places).filter((icon) => !isImageHash(icon))
  return [
    ...terrains.flatMap((terrain) => symbolDrawings(terrain, style)),
    ...icons.map((icon) => iconDrawing(icon, style)),
  ]
}

/** Loads a scene's drawings, a few in each step, so that a pan or a zoom need not stop for them. */
export function* preloadDrawings(scene: Scene, style: Style): Generator<void> {
  let started = 0
  for (const drawing of drawingsOf(scene, style)) if (preload(drawing) && ++started % AT_ONCE === 0) yield
}
