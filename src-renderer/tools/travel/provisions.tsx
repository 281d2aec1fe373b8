import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useCampaign } from '@renderer/state/campaign-store'
import { IconButton } from '@renderer/ui/button'
import { Switch } from '@renderer/ui/choices'
import { NumberField } from '@renderer/ui/fields'
import { Fold, Row, Working } from '@renderer/ui/layout'
import { membersOf } from '@shared/campaign/lookup'
import type { Party } from '@shared/campaign/schema/party'
import type { RuleSystemId } from '@shared/campaign/schema/region'
import { counted, rounded } from '@shared/text'
import { dailyRations, FATAL_DEATH_SAVES } from '@shared/travel/supplies'
import { changeParty } from './order'

const MOST_FOLLOWERS = 10_000

export function Provisions({ party, system }: { party: Party; system: RuleSystemId }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const { supplies, travel } = party
  const daily = dailyRations(campaign, party, { outlander: system === 'temask' })
  const lasts = daily.value ? `, for ${counted(Math.floor(supplies.rations / daily.value), 'day')}` : ', none needed'
  const stock = (supply: 'rations' | 'water', label: string): ReactElement => (
    <NumberField
      label={label}
      min={0}
      decimals
      value={supplies[supply]}
      onCommit={(value) => changeParty(party, `Set the ${supply}`, (own) => (own.supplies[supply] = value))}
    />
  )
  const count = (field: 'followers' | 'goodberries', label: string): ReactElement => (
    <NumberField
      label={label}
      min={0}
      max={MOST_FOLLOWERS}
      value={travel[field]}
      onCommit={(value) => changeParty(party, `Set the ${field}`, (own) => (own.travel[field] = value))}
    />
  )
  return (
    <Fold title="Supplies" summary={counted(supplies.rations, 'ration') + lasts}>
      <Row>
        {stock('rations', 'Rations')}
        {stock('water', 'Water (gallons)')}
      </Row>
      <Row>
        {count('followers', 'Followers')}
        {count('goodberries', 'Goodberries a day')}
      </Row>
      {membersOf(campaign, party).some(({ outlander }) => outlander) && (
        <Switch
          label="The land feeds an Outlander"
          checked={!travel.barren}
          onChange={(feeds) => changeParty(party, 'Change the land’s yield', (own) => (own.travel.barren = !feeds))}
        />
      )}
      <Working label="Rations a day" value={rounded(daily.value)} working={daily.working} />
    </Fold>
  )
}

interface AilmentProps {
  who: string
  what: string
  fatal?: boolean
  clear(): void
}

function Ailment({ who, what, fatal, clear }: AilmentProps): ReactElement {
  return (
    <li className="travel-ailment">
      <span className="ellipsis">{who}</span> <span className={`badge ${fatal ? 'danger' : 'warning'}`}>{what}</span>
      <IconButton icon={X} label={`Clear for ${who}: ${what}`} onClick={clear} />
    </li>
  )
}

/** Starvation and the fatigue ledger, while there is any. */
export function Ailments({ party }: { party: Party }): ReactElement | null {
  const characters = useCampaign((campaign) => campaign.characters)
  const { fatigue, starving, followers } = party.travel
  if (!fatigue.length && !Object.keys(starving).length) return null
  const nameOf = (id: number): string => characters[id]?.name ?? 'A former member'
  const worst = Math.max(0, ...Object.values(starving))
  const summary = worst ? `Starving: ${worst} of ${FATAL_DEATH_SAVES} saves failed` : 'Fatigued'
  const unlisted = followers ? 'The followers' : 'The party'
  return (
    <section aria-label="Hardship">
      <Fold title="Hardship" summary={<span className={`badge ${worst ? 'danger' : 'warning'}`}>{summary}</span>}>
        <ul className="list">
          {Object.entries(starving).map(([id, saves]) => (
            <Ailment
              key={id}
              who={Number(id) ? nameOf(Number(id)) : unlisted}
              what={saves < FATAL_DEATH_SAVES ? counted(saves, 'failed death save') : 'Starved to death'}
              fatal={saves >= FATAL_DEATH_SAVES}
              clear={() => changeParty(party, 'Clear death saves', (own) => delete own.travel.starving[Number(id)])}
            />
          ))}
          {fatigue.map(({ source, character, levels }, index) => (
            <Ailment
              key={`${source} ${character}`}
              who={character === null ? 'Everyone' : nameOf(character)}
              what={`Fatigue: ${source}${levels > 1 ? ` ×${levels}` : ''}`}
              clear={() => changeParty(party, 'Clear fatigue', (own) => own.travel.fatigue.splice(index, 1))}
            />
          ))}
        </ul>
      </Fold>
    </section>
  )
}
