import type { ReactElement } from 'react'
import { loadImage } from '@renderer/library/images'
import { PlaceIcon } from '@renderer/map/swatches'
import './place.css'

export function IconPlate({ icon }: { icon: string }): ReactElement {
  return (
    <span className="icon-plate">
      <PlaceIcon icon={icon} size={24} loadImage={loadImage} />
    </span>
  )
}
