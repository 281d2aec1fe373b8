import type { Camera } from '@shared/scene/camera'
import type { Mark } from '@shared/scene/mark'
import type { Look, Scene } from '@shared/scene/scene'

export function MapCanvas(_props: {
  scene: Scene
  look: Look
  camera: Camera
  marks: readonly Mark[]
  loadImage(hash: string): Promise<Blob>
}): null {
  return null
}
