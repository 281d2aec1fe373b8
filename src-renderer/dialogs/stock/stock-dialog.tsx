import { produce } from 'immer'
import { Dices } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { HelpButton } from '@renderer/help/help-button'
import { edit, getCampaign } from '@renderer/state/campaign-store'
import { editAndAnnounce } from '@renderer/state/undo'
import { getRegion, useView } from '@renderer/state/view-store'
import { Button } from '@renderer/ui/button'
import { Select } from '@renderer/ui/choices'
import { Dialog, openDialog } from '@renderer/ui/dialog'
import { Fold, Notice } from '@renderer/ui/layout'
import { entry } from '@shared/campaign/lookup'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { boundsOf } from '@shared/generate/plot'
import { laySites, linkSites } from '@shared/generate/stock/lay-sites'
import { rerollSite, rollSites, type Site, type Stocking } from '@shared/generate/stock/roll-sites'
import { SITE_KINDS, type SiteKind } from '@shared/generate/stock/site-row'
import { sitesWanted, suggestQuotas } from '@shared/generate/stock/stock-plan'
import { copyStarterTables, STARTER_TABLES, usualTables } from '@shared/generate/stock/stock-tables'
import type { Bounds } from '@shared/grid/bounds'
import { shownNumber } from '@shared/grid/numbering'
import type { Tile } from '@shared/grid/tile'
import { allTables } from '@shared/roll-tables/catalogue'
import { capitalised, counted, inNameOrder } from '@shared/text'
import { UserError } from '@shared/user-error'
import { RegionPreview } from '../preview/region-preview'
import { openTables } from '../roll-tables/tables-dialog'
import { QuotaFields } from './quota-fields'
import { SiteCard } from './site-card'
import './stock.css'

function newSeed(): string {
  return String(Math.random())
}

interface Props {
  start: Stocking
  bounds: Bounds
  close(): void
}

function StockDialog({ start, bounds, close }: Props): ReactElement {
  const { campaign, region } = start
  const [stocking, setStocking] = useState(start)
  const [sites, setSites] = useState<Site[]>(() => rollSites(start, newSeed()))
  const [kept, setKept] = useState<readonly Tile[]>([])
  const stocked = useMemo(
    () => produce(campaign, (draft: Campaign) => laySites(draft, region.id, sites)),
    [campaign, region, sites],
  )
  const listed = useMemo(
    () =>
      linkSites(region, sites)
        .map((site) => ({ site, number: shownNumber(region, site.tile) }))
        .toSorted((one, other) => inNameOrder(one.number, other.number)),
    [region, sites],
  )
  const wanted = sitesWanted(stocking.quotas)

  function reroll(change: Partial<Stocking>): void {
    const next = { ...stocking, ...change }
    const staying = sites.filter(({ tile }) => kept.includes(tile))
    setStocking(next)
    setSites(rollSites(next, newSeed(), staying))
  }

  function remove(tile: Tile): void {
    setSites(sites.filter((site) => site.tile !== tile))
    setKept(kept.filter((other) => other !== tile))
  }

  function editStarters(): void {
    close()
    edit('Copy the starter tables', copyStarterTables)
    openTables(usualTables(getCampaign()).settlement)
  }

  function stock(): void {
    close()
    const announcement = `Stocked ${counted(sites.length, 'tile')}.`
    editAndAnnounce('Stock with sites', announcement, (draft) => laySites(draft, region.id, sites))
  }

  function tableChoice(kind: SiteKind): ReactElement {
    const choices = allTables(campaign, [STARTER_TABLES[kind]])
    return (
      <Select
        key={kind}
        inline
        label={`${capitalised(kind)}s`}
        value={stocking.tables[kind].key}
        options={choices.map(({ key, name, source }) => ({ value: key, label: source === 'gm' ? name : 'Starter' }))}
        onChange={(key) => {
          const table = choices.find((choice) => choice.key === key)
          if (table) reroll({ tables: { ...stocking.tables, [kind]: table } })
        }}
      />
    )
  }

  const footer = (
    <>
      <Button icon={Dices} repeats onClick={() => reroll({})}>
        Reroll the rest
      </Button>
      <Button onClick={close}>Cancel</Button>
      <Button look="primary" refusal={!sites.length && 'There are no sites to add.'} onClick={stock}>
        Stock {counted(sites.length, 'tile')}
      </Button>
    </>
  )
  return (
    <Dialog
      title="Stock with sites"
      help={<HelpButton topic="stocking.md" />}
      width={1160}
      height={660}
      footer={footer}
    >
      <div className="preview-split stock-split">
        <RegionPreview campaign={stocked} region={entry(stocked.regions, region.id)} bounds={bounds} numbers />
        <div className="stack">
          <Fold title="How many" summary={counted(wanted, 'site')}>
            <QuotaFields quotas={stocking.quotas} onChange={(quotas) => reroll({ quotas })} />
          </Fold>
          <Fold title="Tables">
            {SITE_KINDS.map(tableChoice)}
            <Button tip="Closes this preview" onClick={editStarters}>
              Edit the starter tables
            </Button>
          </Fold>
          {sites.length < wanted && (
            <Notice>
              {sites.length} of {wanted}: the others were left out, or had no free tile or no row for their terrain.
            </Notice>
          )}
          {listed.map(({ site, number }) => (
            <SiteCard
              key={site.tile}
              site={site}
              number={number}
              isKept={kept.includes(site.tile)}
              onKeep={() =>
                setKept(kept.includes(site.tile) ? kept.filter((tile) => tile !== site.tile) : [...kept, site.tile])
              }
              onReroll={() => setSites(rerollSite(stocking, newSeed(), sites, site.tile))}
              onRemove={() => remove(site.tile)}
            />
          ))}
        </div>
      </div>
    </Dialog>
  )
}

/** For the selection, or else the whole region. Throws if that is too large, or has no room. */
export function showStocking(): void {
  const campaign = getCampaign()
  const region = getRegion()
  const { selection } = useView.getState()
  const bounds = boundsOf({ ...region, selection })
  const quotas = suggestQuotas(campaign, region, selection)
  if (!quotas.length) throw new UserError('There is nothing to stock: it takes painted tiles with no place or note.')
  const start = { campaign, region, quotas, tables: usualTables(campaign) }
  openDialog((close) => <StockDialog start={start} bounds={bounds} close={close} />)
}
