import { useState, type ReactElement } from 'react'
import { fitMap } from '@renderer/shell/camera-moves'
import { edit } from '@renderer/state/campaign-store'
import { Button } from '@renderer/ui/button'
import { NumberField } from '@renderer/ui/fields'
import { Row } from '@renderer/ui/layout'
import { grownBounds, resizeRegion, type Margins } from '@shared/campaign/edits/reshape-region'
import type { Region } from '@shared/campaign/schema/region'

const UNCHANGED: Margins = { north: 0, south: 0, west: 0, east: 0 }
const SIDES = { north: 'North', south: 'South', west: 'West', east: 'East' } as const

export function ResizeFields({ region }: { region: Region }): ReactElement {
  const [margins, setMargins] = useState(UNCHANGED)
  const { columns, rows } = grownBounds(region.bounds, margins)
  const apply = (): void => {
    const done = edit('Resize the region', (campaign) => {
      resizeRegion(campaign, region.id, margins)
      return true
    })
    if (!done) return
    setMargins(UNCHANGED)
    fitMap()
  }
  return (
    <>
      <Row>
        {(Object.keys(SIDES) as (keyof Margins)[]).map((side) => (
          <NumberField
            key={side}
            label={SIDES[side]}
            value={margins[side]}
            onCommit={(tiles) => setMargins({ ...margins, [side]: tiles })}
          />
        ))}
      </Row>
      <Row>
        <p className="muted" style={{ flex: 1 }}>
          Tiles to add; below 0, to crop. Nothing moves and no number changes.
        </p>
        <Button onClick={apply}>
          Resize to {columns}×{rows}
        </Button>
      </Row>
    </>
  )
}
