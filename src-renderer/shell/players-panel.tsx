import { Compass } from 'lucide-react'
import type { ReactElement } from 'react'
import { loadImage } from '@renderer/library/images'
import { Legend } from '@renderer/map/legend/legend'
import { useCampaign } from '@renderer/state/campaign-store'
import { useFeatures } from '@renderer/state/in-use'
import { useOpenCard } from '@renderer/state/open-card'
import { useLook, usePlayerView, useSheet } from '@renderer/state/scenes'
import { useParty, useRegion, useView } from '@renderer/state/view-store'
import { Segmented } from '@renderer/ui/choices'
import { Notice, Section } from '@renderer/ui/layout'
import { isolatedCamps } from '@shared/knowledge/known-sheets'
import { knownLoss } from '@shared/knowledge/astray'
import { RULEBOOK } from '@shared/rules/rulebook'
import { signed } from '@shared/text'
import { bonusInUse } from '@shared/travel/in-use'
import { useInset } from './map-insets'
import { OpenCardView, PagesAndRumours } from './players-reading'

const MOST_LISTED = 30

export function PlayersPanel(): ReactElement | null {
  const [view, party, region, sheet] = [usePlayerView(), useParty(), useRegion(), useSheet()]
  const campaign = useCampaign((whole) => whole)
  const [look, [overTheMap]] = [useLook(), useInset('legend')]
  const { open } = useOpenCard()
  const makesMaps = useFeatures()('mapMaking')
  if (!view) return null
  const camps = isolatedCamps(campaign, party, region.id).map((id, index, all) => ({
    value: id,
    label: all.length > 1 ? `Camp ${index + 1}` : 'The Camp',
  }))
  const bonusText = (bonus: number): string => {
    const inUse = bonusInUse(RULEBOOK, campaign, { region: region.id, bonus })
    return inUse === null ? '' : signed(inUse)
  }
  const doubt = knownLoss(party)
  return (
    <>
      {open && <OpenCardView view={view} open={open} />}
      {doubt && (
        <Notice tone="warning" icon={Compass}>
          {doubt.name}: the mist spreads from where the party last knew its way.
        </Notice>
      )}
      {camps.length > 0 && (
        <Segmented
          label="Sheet"
          hint="The party cannot yet say where one sheet lies on another."
          value={sheet}
          options={[{ value: null, label: 'Older maps' }, ...camps]}
          onChange={(chosen) => useView.setState({ sheet: chosen })}
        />
      )}
      <PagesAndRumours />
      {(makesMaps || view.maps.length > 0) && (
        <Section title="Maps carried">
          {view.maps.length === 0 && <p className="muted">None. Place an Outpost, make a map or reveal some ground.</p>}
          {view.maps.slice(-MOST_LISTED).map(({ name, maker, bonus }, index) => (
            <div key={index} className="working">
              <span className="ellipsis">{name}</span>
              <strong>{bonusText(bonus)}</strong>
              <small>{maker}</small>
            </div>
          ))}
          {view.maps.length > MOST_LISTED && <p className="muted">And {view.maps.length - MOST_LISTED} older ones.</p>}
        </Section>
      )}
      {!overTheMap && <Legend scene={view.scene} look={look} loadImage={loadImage} />}
    </>
  )
}
