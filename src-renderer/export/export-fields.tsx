import type { ReactElement } from 'react'
import { STYLE_OPTIONS } from '@renderer/shell/map-controls'
import { Checkbox, Segmented, Select, type Option } from '@renderer/ui/choices'
import { NumberField } from '@renderer/ui/fields'
import type { Id } from '@shared/campaign/schema/basics'
import { isPdf, isTabletop, type Choices, type Extent, type Format } from '@shared/export/choices'
import { FORMAT_NAMES } from '@shared/export/job'
import { chosenMap, offeredMaps, type Outlook } from '@shared/export/subject'
import { LEAST_PITCH } from '@shared/export/tabletop'
import { isolatedCamps } from '@shared/knowledge/player-view'

interface Props {
  choices: Choices
  change(changes: Partial<Choices>): void
}

const WHOSE: Option<Choices['whose']>[] = [
  { value: 'party', label: 'Players' },
  { value: 'map', label: 'Handout' },
  { value: 'gm', label: 'GM' },
]
const EXTENTS: Option<Extent>[] = [
  { value: 'known', label: 'What is known' },
  { value: 'view', label: 'The view' },
  { value: 'selection', label: 'The selection' },
  { value: 'region', label: 'The whole region' },
]
const OUTPUTS: Option<Choices['output']>[] = [
  { value: 'image', label: 'Image' },
  { value: 'foundry', label: 'Image for Foundry' },
  { value: 'roll20', label: 'Image for Roll20' },
  { value: 'page', label: 'PDF, one page' },
  { value: 'poster', label: 'PDF poster' },
  { value: 'gazetteer', label: 'PDF gazetteer' },
  { value: 'grid-paper', label: 'Blank grid paper' },
]
const FORMATS = Object.entries(FORMAT_NAMES).map(([value, label]) => ({ value: value as Format, label }))
const SIZES: Option<Choices['sizeBy']>[] = [
  { value: 'automatic', label: 'Automatic' },
  { value: 'tile', label: 'By tile' },
  { value: 'width', label: 'By width' },
]
const PAPERS: Option<Choices['paper']>[] = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
]

export function SubjectFields({
  choices,
  change,
  outlook,
  look,
}: Props & { outlook: Outlook; look(at: Outlook): void }): ReactElement {
  const { campaign, party, region, sheet } = outlook
  const { whose } = choices
  const [parties, maps, camps] = [
    Object.values(campaign.parties),
    offeredMaps(outlook),
    isolatedCamps(campaign, party, region.id),
  ]
  const extentKey = whose === 'gm' ? 'gmExtent' : 'extent'
  return (
    <>
      <Segmented
        label="Whose"
        hideLabel
        value={whose}
        options={WHOSE}
        onChange={(chosen) => change({ whose: chosen })}
      />
      {whose === 'party' && parties.length > 1 && !outlook.watched && (
        <Select
          label="Party"
          inline
          value={party.id}
          options={parties.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => look({ ...outlook, party: campaign.parties[id]!, sheet: null })}
        />
      )}
      {whose === 'party' && camps.length > 0 && (
        <Select<Id | null>
          label="Sheet"
          inline
          value={sheet}
          options={[
            { value: null, label: 'The main map' },
            ...camps.map((id, index) => ({ value: id, label: region.places[id]?.name || `Camp ${index + 1}` })),
          ]}
          onChange={(id) => look({ ...outlook, sheet: id })}
        />
      )}
      {whose === 'map' && maps.length > 0 && (
        <Select
          label="Player map"
          inline
          value={chosenMap(outlook, choices)!.id}
          options={maps.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(map) => change({ map })}
        />
      )}
      {(whose === 'gm' || (whose === 'party' && sheet === null)) && (
        <Select
          label="How much"
          inline
          value={choices[extentKey]}
          options={EXTENTS}
          hint={
            whose === 'party' && choices.extent === 'region' && 'This shows the players how far the region reaches.'
          }
          onChange={(extent) => change({ [extentKey]: extent })}
        />
      )}
    </>
  )
}

export function OutputFields({ choices, change }: Props): ReactElement {
  const { output, sizeBy } = choices
  const number = (
    key: 'tilePixels' | 'width' | 'pitch' | 'posterTileMm' | 'paperTileMm',
    label: string,
    unit: 'px' | 'mm',
    min: number,
    max?: number,
  ): ReactElement => (
    <NumberField
      key={key}
      inline
      {...{ label, unit, min, max }}
      decimals={unit === 'mm'}
      value={choices[key]}
      onCommit={(value) => change({ [key]: value })}
    />
  )
  return (
    <>
      <Select
        label="Export as"
        inline
        value={output}
        options={OUTPUTS}
        onChange={(chosen) => change({ output: chosen })}
      />
      {isPdf(output) ? (
        <Segmented
          label="Paper"
          inline
          value={choices.paper}
          options={PAPERS}
          onChange={(paper) => change({ paper })}
        />
      ) : (
        <Segmented
          label="Format"
          inline
          value={choices.format}
          options={FORMATS}
          onChange={(format) => change({ format })}
        />
      )}
      {output === 'image' && (
        <Select label="Size" inline value={sizeBy} options={SIZES} onChange={(chosen) => change({ sizeBy: chosen })} />
      )}
      {output === 'image' && sizeBy === 'tile' && number('tilePixels', 'Tile size', 'px', 1, 2048)}
      {output === 'image' && sizeBy === 'width' && number('width', 'Width', 'px', 16)}
      {isTabletop(output) && number('pitch', 'Grid size', 'px', LEAST_PITCH, 2048)}
      {output === 'poster' && number('posterTileMm', 'Tile size', 'mm', 1, 200)}
      {output === 'grid-paper' && number('paperTileMm', 'Tile size', 'mm', 5, 60)}
    </>
  )
}

type Toggle = { [Key in keyof Choices]: Choices[Key] extends boolean ? Key : never }[keyof Choices]

/** Only those that bear on this export are shown. */
export function LookFields({ choices, change, outlook }: Props & { outlook: Outlook }): ReactElement {
  const { output, whose, format } = choices
  const [framed, onRegion] = [!isTabletop(output), whose !== 'map']
  const toggles: [key: Toggle, label: string, applies: boolean][] = [
    ['grid', 'Grid', true],
    ['numbers', 'Tile numbers', output !== 'gazetteer' && (whose === 'gm' || (onRegion && outlook.sheet === null))],
    ['title', 'Title', framed],
    ['legend', 'Legend', framed],
    ['scaleBar', 'Scale bar', framed],
    ['compass', 'Compass', framed],
    ['party', 'Party marker', onRegion],
    ['route', 'Planned route', onRegion],
    ['transparent', 'Transparent', !isPdf(output) && format !== 'jpeg'],
  ]
  return (
    <>
      <Segmented
        label="Style"
        inline
        value={choices.style ?? outlook.campaign.style}
        options={STYLE_OPTIONS}
        onChange={(style) => change({ style: style === outlook.campaign.style ? null : style })}
      />
      <div className="export-toggles">
        {toggles.map(
          ([key, label, applies]) =>
            applies && (
              <Checkbox
                key={key}
                label={label}
                checked={choices[key]}
                onChange={(checked) => change({ [key]: checked })}
              />
            ),
        )}
      </div>
    </>
  )
}
