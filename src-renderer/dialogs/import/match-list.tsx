import { useState, type ReactElement } from 'react'
import { loadImage } from '@renderer/library/images'
import { TerrainSwatch } from '@renderer/map/swatches'
import { Button } from '@renderer/ui/button'
import { Select, type Option } from '@renderer/ui/choices'
import { Section } from '@renderer/ui/layout'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { UNPAINTED } from '@shared/campaign/schema/terrain'
import type { SourceTerrain } from '@shared/formats/reader/format'
import { ownTerrain, type Match } from '@shared/formats/matching'
import { counted, inNameOrder } from '@shared/text'

const PAGE = 50

interface Props {
  sources: readonly SourceTerrain[]
  matches: readonly Match[]
  terrains: Campaign['terrains']
  onChange(name: string, match: Match): void
}

/** Unknown names first, as they need the GM most, and then the commonest. */
export function MatchList({ sources, matches, terrains, onChange }: Props): ReactElement | null {
  const [shown, setShown] = useState(PAGE)
  const ours = Object.values(terrains).filter(({ retired }) => !retired)
  const options: Option<Match>[] = [
    { value: 'own', label: 'Its own terrain' },
    { value: UNPAINTED, label: 'Leave unpainted' },
    ...ours.map(({ id, name }) => ({ value: id, label: name })).toSorted((a, b) => inNameOrder(a.label, b.label)),
  ]
  const rows = sources
    .map((source, index) => ({ ...source, index, match: matches[index] ?? 'own' }))
    .filter(({ tiles }) => tiles)
    .toSorted((a, b) => Number(Boolean(a.like)) - Number(Boolean(b.like)) || b.tiles - a.tiles)
  if (!rows.length) return null
  return (
    <Section title="Terrain in the file, and what it becomes">
      <ul className="match-list">
        {rows.slice(0, shown).map((row) => {
          const terrain = row.match === 'own' ? ownTerrain(row, row.index) : terrains[row.match]
          return (
            <li key={row.name}>
              <span className="ellipsis" title={row.name}>
                {row.name}
              </span>
              <small className="muted">
                {counted(row.tiles, 'tile')}
                {!row.like && !row.category && row.match === 'own' && ', not recognised'}
              </small>
              {terrain ? <TerrainSwatch terrain={terrain} size={30} loadImage={loadImage} /> : <i />}
              <Select
                label={row.name}
                hideLabel
                value={row.match}
                options={options}
                onChange={(match) => onChange(row.name, match)}
              />
            </li>
          )
        })}
      </ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>Show more of the {rows.length} terrains</Button>
      )}
    </Section>
  )
}
