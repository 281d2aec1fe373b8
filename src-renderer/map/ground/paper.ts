import type { Rectangle } from '@shared/grid/grid'
import { inflate, intersection, without } from '../geometry/plane'
import { ruleGap } from '../paths/draw-outlines'
import { extentOfScene, type Frame } from '../viewport/viewport'

export function inPixels({ world, scale }: Frame, { x, y, width, height }: Rectangle): Rectangle {
  return { x: (x - world.x) * scale, y: (y - world.y) * scale, width: width * scale, height: height * scale }
}

function paperOf(frame: Frame): Rectangle {
  const { scene, zoom } = frame
  return inPixels(frame, inflate(extentOfScene(scene), (4 * ruleGap(zoom)) / zoom))
}

/** Fog has no edge, and the true map has a margin of paper. */
export function onPaper(frame: Frame, parts: readonly Rectangle[]): readonly Rectangle[] {
  if (frame.scene.known) return parts
  const paper = paperOf(frame)
  return parts.flatMap((part) => intersection(part, paper) ?? [])
}

export function offPaper(frame: Frame, parts: readonly Rectangle[]): readonly Rectangle[] {
  if (frame.scene.known) return []
  const paper = paperOf(frame)
  return parts.flatMap((part) => without(part, paper))
}
