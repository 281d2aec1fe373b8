import { Radar, Snowflake, Tv } from 'lucide-react'
import { openTable, ping, pingRefusal, useTableLink } from '@renderer/panels/table/table-link'
import { getRegion, useView } from '@renderer/state/view-store'
import { gridOf } from '@shared/grid/grid-of'
import type { Command } from './command'

const tableIsOpen = (): boolean => useTableLink.getState().window !== null

export default [
  { id: 'table', label: 'Open the table window', icon: Tv, menu: 'view', scope: 'players', run: openTable },
  {
    id: 'freeze-table',
    label: 'Freeze or unfreeze the table window',
    icon: Snowflake,
    keys: ['Shift+F'],
    scope: 'players',
    applies: tableIsOpen,
    run: () => useTableLink.setState(({ frozen }) => ({ frozen: !frozen })),
  },
  {
    id: 'ping',
    label: 'Ping the table at the pointer',
    icon: Radar,
    keys: ['Q'],
    scope: 'players',
    refusal: () => pingRefusal() ?? (useView.getState().pointer ? null : 'Point at the map first.'),
    run: () => ping(useView.getState().pointer!),
  },
  {
    id: 'ping-tile',
    label: 'Ping on the table',
    icon: Radar,
    menu: 'tile',
    applies: tableIsOpen,
    refusal: pingRefusal,
    run: (tile) => ping(gridOf(getRegion().layout).centre(tile!)),
  },
] satisfies Command[]
