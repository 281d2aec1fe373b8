import { useView } from '@renderer/state/view-store'
import type { Point } from '@shared/grid/grid'
import { zoomedAbout } from '@shared/scene/camera'

/** In CSS pixels. */
export function panBy(x: number, y: number): void {
  const { camera } = useView.getState()
  if (camera) useView.setState({ camera: { ...camera, x: camera.x + x / camera.zoom, y: camera.y + y / camera.zoom } })
}

export function zoomBy(factor: number, about?: Point): void {
  const { camera } = useView.getState()
  if (camera) useView.setState({ camera: zoomedAbout(camera, about ?? camera, factor) })
}

export function fitMap(): void {
  useView.setState({ camera: null })
}
