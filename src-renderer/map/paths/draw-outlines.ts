import { itemAt } from '@shared/item-at'
import { between, clamp, cornersOf, inflate } from '../geometry/plane'
import type { Viewport } from '../gpu/layer'
import type { LineStyle } from '../gpu/lines'
import { outlinesOf } from '../viewport/tile-shapes'
import { extentOfScene, shows, toViewport } from '../viewport/viewport'

const OUTLINE_ZOOM = 6

/** Whole dashes fit each edge of a tile, so that they are the same whichever viewport draws them. */
export function edgeDashes({ grid, zoom }: Viewport, period: number, share: number): LineStyle['dashes'] {
  const edge = zoom * (grid.shape === 'square' ? 1 : 1 / Math.sqrt(3))
  const fitted = edge / Math.max(1, Math.round(edge / period))
  return [fitted * share, fitted * (1 - share)]
}

export function drawAreaOutlines(viewport: Viewport): void {
  const { lines, scene, look, style, zoom } = viewport
  if (zoom < OUTLINE_ZOOM || !shows(look, 'areas')) return
  const width = clamp(zoom / 30, 0.8, 3)
  for (const { tiles, tint, secret } of Object.values(scene.areas)) {
    const colour = style.accent(tint)
    const dotted = {
      colour: style.secret,
      width: width * 1.5,
      opacity: 0.9,
      dashes: edgeDashes(viewport, width * 3, 0),
    }
    for (const outline of outlinesOf(viewport, tiles)) {
      lines.add(outline, { colour, width: width * 4, opacity: 0.16, hasSquareEnds: true })
      lines.add(outline, secret ? dotted : { colour, width, opacity: 0.6, hasSquareEnds: true })
    }
  }
}

/** In points, between the two lines of the rule. */
export function ruleGap(zoom: number): number {
  return clamp(zoom * 0.14, 3, 10)
}

/** The true map ends at a double rule. */
export function drawRule(viewport: Viewport): void {
  const { lines, scene, look, zoom, style } = viewport
  if (scene.known || scene.picture || look.unruled) return
  const extent = extentOfScene(scene)
  const box = { ...toViewport(viewport, extent), width: extent.width * zoom, height: extent.height * zoom }
  const rule = (outset: number, width: number): void => {
    const corners = cornersOf(inflate(box, outset))
    // Begun in the middle of a side, so that every corner is mitred.
    const start = between(itemAt(corners, -1), itemAt(corners, 0), 0.5)
    lines.add([start, ...corners, start], { colour: style.ink, width, hasSquareEnds: true })
  }
  rule(0.5, 1)
  rule(ruleGap(zoom), ruleGap(zoom) / 2.6)
}
