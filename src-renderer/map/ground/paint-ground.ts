import { shows, type Piece } from '../piece'
import { clamp } from '../plane'
import { drawPlacedImage, stroke } from '../strokes'
import { beginOutline } from '../tile-shapes'
import { paintDistantWash } from './distant-wash'
import { drawPaths } from './paths'
import { drawFrame, drawGrid, drawNumbers, drawRumours, NUMBER_FONT } from './ruling'
import { drawStamps, symbolStamps } from './symbols'
import { washFor } from './wash'

/** In pixels a tile. */
const NEAR_SCALE = 6

function drawAreaOutlines(piece: Piece): void {
  const { pen, scene, style, zoom } = piece
  if (zoom < 6) return
  const width = clamp(zoom / 30, 0.8, 3)
  for (const { tiles, tint, secret } of Object.values(scene.areas)) {
    beginOutline(piece, tiles)
    stroke(pen, style.accent(tint), width * 4, 0.16)
    if (secret) stroke(pen, style.secret, width * 1.5, 0.9, [0, width * 3])
    else stroke(pen, style.accent(tint), width, 0.6)
  }
}

/** Paints all that lies under icons and lettering. Returns false, perhaps having painted nothing, while art is loading. */
export function paintGround(piece: Piece, transparent: boolean): boolean {
  const { scene, look, art, scale, style } = piece
  const misses = art.misses
  const wash = washFor(art)
  const stamps = symbolStamps(piece)
  const tracing = shows(look, 'tracing') ? scene.tracing : null
  if (tracing) art.image(tracing.image)
  if (look.numbers) art.hasType(NUMBER_FONT, '0')
  if (!wash || art.misses > misses) return false

  if (Math.min(scale.x, scale.y) < NEAR_SCALE) paintDistantWash(piece, transparent)
  else wash.paint(piece, transparent)
  drawFrame(piece, transparent ? null : style.paper)
  drawStamps(piece, stamps)
  if (tracing) drawPlacedImage(piece, tracing)
  if (look.grid) drawGrid(piece)
  drawRumours(piece)
  if (shows(look, 'areas')) drawAreaOutlines(piece)
  if (shows(look, 'paths')) drawPaths(piece)
  if (look.numbers) drawNumbers(piece)
  // A context that was lost on the way painted nothing.
  return washFor(art) === wash
}
