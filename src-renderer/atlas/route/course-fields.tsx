import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { IconButton } from '@renderer/ui/button'
import { Checkbox, Select, type Option } from '@renderer/ui/choices'
import type { Sketch } from '@shared/atlas/planning/sketch'
import type { Tile } from '@shared/grid/tile'
import type { Scene } from '@shared/scene/scene'
import { inNameOrder } from '@shared/text'
import { changeDraft } from './state'
import { namedPlaces, nameOfTile } from './tile-names'

interface TileSelectProps {
  label: string
  scene: Scene
  value: Tile | null
  /** It is listed even if nothing is there. */
  partyTile: Tile | null
  onChange(tile: Tile): void
}

/** The known places by name, and whatever tile was tapped. */
export function TileSelect({ label, scene, value, partyTile, onChange }: TileSelectProps): ReactElement {
  const places = namedPlaces(scene).toSorted((a, b) => inNameOrder(a.name, b.name))
  const named = places.map(({ tile }) => tile)
  const tiles = new Set([partyTile, ...(value === null || named.includes(value) ? [] : [value]), ...named])
  const options = [...tiles].flatMap((tile): Option<Tile | null>[] =>
    tile === null ? [] : [{ value: tile, label: nameOfTile(scene, tile) }],
  )
  return (
    <Select
      label={label}
      value={value}
      options={value === null ? [{ value: null, label: 'Choose…' }, ...options] : options}
      onChange={(tile) => tile !== null && onChange(tile)}
    />
  )
}

export function Waypoints({ scene, sketch }: { scene: Scene; sketch: Sketch }): ReactElement | null {
  const { waypoints } = sketch
  if (!waypoints.length) return null
  const change = (changed: Sketch['waypoints']): void => changeDraft({ sketch: { ...sketch, waypoints: changed } })
  return (
    <ol className="plan-waypoints" aria-label="Waypoints">
      {waypoints.map(({ tile, stop }, index) => (
        <li key={tile}>
          <span className="ellipsis">By way of {nameOfTile(scene, tile)}</span>
          <Checkbox
            label="Stop"
            checked={stop}
            onChange={(checked) => change(waypoints.with(index, { tile, stop: checked }))}
          />
          <IconButton
            icon={X}
            label={`Remove ${nameOfTile(scene, tile)}`}
            onClick={() => change(waypoints.toSpliced(index, 1))}
          />
        </li>
      ))}
    </ol>
  )
}
