import type { Point } from '@shared/grid/grid'
import type { SceneLabel } from '@shared/scene/scene'

/** A letter's mean width, as a part of the type's height. */
const LETTER_WIDTH = 0.5

/** The runs of whole words that lie over known ground, each as a label of its own in its own spot. */
export function cutLabel(label: SceneLabel, isKnown: (point: Point) => boolean): SceneLabel[] {
  const { text, at, size, rotation, tone } = label
  const turn = (rotation * Math.PI) / 180
  const pointAt = (letter: number): Point => {
    const along = (letter - text.length / 2) * size * LETTER_WIDTH
    return { x: at.x + along * Math.cos(turn), y: at.y + along * Math.sin(turn) }
  }
  const runs: { start: number; end: number }[] = []
  let joined = false
  for (const { index: start, 0: word } of text.matchAll(/\S+/g)) {
    const end = start + word.length
    const known = word.split('').every((_, letter) => isKnown(pointAt(start + letter + 0.5)))
    if (known && joined) runs.at(-1)!.end = end
    else if (known) runs.push({ start, end })
    joined = known
  }
  return runs.map(({ start, end }) => ({
    text: text.slice(start, end),
    at: pointAt((start + end) / 2),
    size,
    rotation,
    tone,
    secret: false,
  }))
}
