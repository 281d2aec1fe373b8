import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { newPen } from '@renderer/map/piece'
import { IconButton } from '@renderer/ui/button'
import { toastError } from '@renderer/ui/toast'
import { sizeText, type Job } from '@shared/export/job'
import { svgPath, type Page } from '@shared/export/page'
import type { Rectangle } from '@shared/grid/grid'
import type { Size } from '@shared/scene/camera'
import { pictureOf } from './picture'
import { setPageFont } from './typesetter'

/** It is painted finer than it is shown, as shrinking a picture is kinder to thin lines than painting it small. */
const OVERSAMPLING = 1.5

function scaled({ x, y, width, height }: Rectangle, factor: number): Rectangle {
  const side = (length: number): number => Math.max(1, Math.round(length * factor))
  return { x: Math.round(x * factor), y: Math.round(y * factor), width: side(width), height: side(height) }
}

async function paintPage(job: Job, page: Page, room: Size, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const fit = Math.min(room.width / page.width, room.height / page.height) * Math.max(OVERSAMPLING, devicePixelRatio)
  const factor = job.format === 'pdf' ? fit : Math.min(1, fit)
  const { width, height } = scaled({ x: 0, y: 0, ...page }, factor)
  const pen = newPen(width, height)
  pen.fillStyle = '#fff'
  if (job.format === 'pdf') pen.fillRect(0, 0, width, height)
  for (const item of page.items) {
    if (item.kind === 'picture') {
      const reduction = (factor * item.at.width) / item.source.width
      const canvas = await pictureOf(job.picture!, reduction)(scaled(item.source, reduction), { signal })
      pen.resetTransform()
      pen.drawImage(canvas, Math.round(item.at.x * factor), Math.round(item.at.y * factor))
      continue
    }
    pen.setTransform(factor, 0, 0, factor, 0, 0)
    pen.fillStyle = pen.strokeStyle = item.colour
    if (item.kind === 'lines') {
      pen.lineWidth = item.width
      pen.stroke(new Path2D(svgPath(item.runs)))
    } else {
      setPageFont(pen, item.face, item.size)
      pen.fillText(item.text, item.x, item.y)
    }
  }
  return pen.canvas
}

/** The same pages and painter as the file, at the size of the dialog. */
export function Preview({ job, paused }: { job: Job; paused: boolean }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [wanted, setWanted] = useState(0)
  const [shown, setShown] = useState<Page | null>(null)
  const index = Math.min(wanted, job.pages.length - 1)
  const page = job.pages[index]!
  const isCurrent = shown === page

  useEffect(() => {
    if (paused || isCurrent) return
    const target = canvas.current!
    const stop = new AbortController()
    const { clientWidth: width, clientHeight: height } = target.parentElement!
    paintPage(job, page, { width, height }, stop.signal).then(
      (painted) => {
        if (stop.signal.aborted) return
        Object.assign(target, { width: painted.width, height: painted.height })
          .getContext('2d')!
          .drawImage(painted, 0, 0)
        setShown(page)
      },
      (error: unknown) => stop.signal.aborted || toastError(error),
    )
    return () => stop.abort()
  }, [job, page, paused, isCurrent])

  const last = job.pages.length - 1
  return (
    <>
      <div className="export-sheet">
        <canvas ref={canvas} role="img" aria-label="Preview" aria-busy={!isCurrent} width={1} height={1} />
      </div>
      <div className="export-caption">
        <span className="ellipsis">{job.fileName}</span>
        {last > 0 && (
          <IconButton
            icon={ChevronLeft}
            label="Previous page"
            refusal={!index && 'This is the first page.'}
            onClick={() => setWanted(index - 1)}
          />
        )}
        <output className="muted" aria-label="Size">
          {job.format === 'pdf' ? `Page ${index + 1} of ${last + 1}` : sizeText(page)}
        </output>
        {last > 0 && (
          <IconButton
            icon={ChevronRight}
            label="Next page"
            refusal={index === last && 'This is the last page.'}
            onClick={() => setWanted(index + 1)}
          />
        )}
      </div>
    </>
  )
}
