import { Snowflake, Tv } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand } from '@renderer/commands/command'
import { useCampaign } from '@renderer/state/campaign-store'
import { useView } from '@renderer/state/view-store'
import { Button, IconButton } from '@renderer/ui/button'
import { Select, Switch } from '@renderer/ui/choices'
import { Popover } from '@renderer/ui/menu'
import { closeTable, useTableLink } from './table-link'

function TableOptions(): ReactElement {
  const { partyId, frozen, follow, route } = useTableLink()
  const parties = Object.values(useCampaign((campaign) => campaign.parties))
  const forGm = useView((view) => view.audience === 'gm')
  return (
    <>
      {forGm && (
        <Select
          label="Shows what this party knows"
          value={partyId}
          options={parties.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => useTableLink.setState({ partyId: id })}
        />
      )}
      <Switch
        label="Frozen"
        hint="It keeps its picture while you prepare."
        checked={frozen}
        onChange={(on) => useTableLink.setState({ frozen: on })}
      />
      <Switch
        label="Follows your camera"
        hint="Not when you look something up, nor while the party cannot place itself."
        checked={follow}
        onChange={(on) => useTableLink.setState({ follow: on })}
      />
      <Switch label="Shows the planned route" checked={route} onChange={(on) => useTableLink.setState({ route: on })} />
      <p className="muted">Press Q to ping the spot under the pointer.</p>
      <Button onClick={closeTable}>Close the table window</Button>
    </>
  )
}

export function TableButton(): ReactElement {
  const { window: table, frozen } = useTableLink()
  if (!table) return <IconButton icon={Tv} label="Open the table window" onClick={() => runCommand('table')} />
  return (
    <Popover
      label="Table window"
      trigger={
        <Button icon={frozen ? Snowflake : Tv} aria-label={`Table window: ${frozen ? 'frozen' : 'live'}`}>
          {frozen ? 'Frozen' : 'Live'}
        </Button>
      }
    >
      <TableOptions />
    </Popover>
  )
}
