import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react'
import type { Point } from '@shared/grid/grid'
import { visibleWorld, type Camera, type Size } from '@shared/scene/camera'
import type { Look, Scene } from '@shared/scene/scene'
import { contextOf } from './canvas/context'
import { clamp } from './geometry/plane'
import { overview } from './painter'
import { extentOfScene } from './viewport/viewport'
import './map.css'

const LONGER_SIDE = 168
/** A brush stroke repaints the minimap once, when it rests. */
const REST_MS = 250

interface Props {
  scene: Scene
  camera: Camera
  /** Of the main view, in CSS pixels. */
  size: Size
  style?: Look['style']
  /** Asks for the main view to be centred on a world point. */
  onMove(to: Point): void
}

/** The whole scene, with a frame around what is in view. Click or drag to move there. */
export function Minimap({ scene, camera, size, style = 'atlas', onMove }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const world = extentOfScene(scene)
  const fit = LONGER_SIDE / Math.max(world.width, world.height)

  useEffect(() => {
    if (!canvas.current) return
    const target = canvas.current
    let isCurrent = true
    async function repaint(): Promise<void> {
      const picture = await overview(scene, LONGER_SIDE * devicePixelRatio, style)
      if (!isCurrent) return
      Object.assign(target, { width: picture.width, height: picture.height })
      contextOf(target).drawImage(picture, 0, 0)
    }
    // The main view reports whatever stops a map from being painted.
    const timer = setTimeout(() => repaint().catch(() => undefined), target.width ? REST_MS : 0)
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [scene, style])

  function move(event: PointerEvent<HTMLElement>): void {
    event.stopPropagation()
    if (event.type === 'pointerdown' && !event.button) event.currentTarget.setPointerCapture(event.pointerId)
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect()
    const across = clamp((event.clientX - left) / width, 0, 1)
    const down = clamp((event.clientY - top) / height, 0, 1)
    onMove({ x: world.x + across * world.width, y: world.y + down * world.height })
  }

  const view = visibleWorld(camera, size)
  const frame = {
    left: (camera.x - world.x) * fit,
    top: (camera.y - world.y) * fit,
    width: view.width * fit,
    height: view.height * fit,
  }
  return (
    <div
      className="minimap"
      role="img"
      aria-label="Minimap"
      style={{ width: world.width * fit, height: world.height * fit }}
      onPointerDown={move}
      onPointerMove={move}
    >
      <canvas ref={canvas} width={0} height={0} />
      <div style={frame} />
    </div>
  )
}
