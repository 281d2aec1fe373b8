import { useEffect, useMemo, useRef, type ReactElement } from 'react'
import type { Mark } from '@shared/scene/mark'
import type { Look, Scene } from '@shared/scene/scene'
import { Art, type LoadImage } from '../art/art'
import type { Subject } from '../piece'
import { STYLES } from '../styles'
import { legendEntries, SAMPLE_SIDE, type LegendEntry } from './entries'
import { drawSample } from './paint-legend'
import '../map.css'

function Sample({ entry, subject }: { entry: LegendEntry; subject: Subject }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const pen = canvas.current!.getContext('2d')!
    let isCurrent = true
    void subject.art.whenComplete(() => isCurrent && drawSample(pen, entry, subject))
    return () => void (isCurrent = false)
  }, [entry, subject])
  const side = Math.round(SAMPLE_SIDE * devicePixelRatio)
  return <canvas ref={canvas} width={side} height={side} aria-hidden />
}

interface Props {
  scene: Scene
  look: Look
  loadImage: LoadImage
  /** A tool's passing marks, to be explained too. */
  marks?: readonly Mark[]
}

/** Explains what a scene holds, on a slip of the map's own paper. */
export function Legend({ scene, look, loadImage, marks }: Props): ReactElement {
  const art = useMemo(() => new Art(loadImage), [loadImage])
  const subject = useMemo(() => ({ scene, look, art }), [scene, look, art])
  const entries = useMemo(() => legendEntries({ ...scene, marks: [...scene.marks, ...(marks ?? [])] }), [scene, marks])
  const { paper, ink } = STYLES[look.style]
  return (
    // It may scroll, so the keyboard must be able to reach it.
    <section className="map-legend" aria-label="Legend" tabIndex={0} style={{ background: paper, color: ink }}>
      {[...new Set(entries.map(({ group }) => group))].map((group) => (
        <ul key={group} aria-label={group}>
          {entries
            .filter((entry) => entry.group === group)
            .map((entry, index) => (
              <li key={index}>
                <Sample entry={entry} subject={subject} />
                {entry.label}
              </li>
            ))}
        </ul>
      ))}
      {!entries.length && <p>Nothing is on this map yet.</p>}
    </section>
  )
}
