import type { ReactElement } from 'react'
import { useCampaign } from '@renderer/state/campaign-store'
import { Checkbox } from '@renderer/ui/choices'
import { Popover } from '@renderer/ui/menu'
import { CATEGORIES } from '@shared/campaign/schema/terrain'
import { itemAt } from '@shared/item-at'
import type { TerrainClass } from '@shared/rules/house/schema'
import { capitalised, inNameOrder, nameKey } from '@shared/text'
import { marksOf } from '../blanks/blanks'
import type { Spot } from '../blanks/spot'

type Listing = 'categories' | 'terrains'

function categoryName(category: string): string {
  return capitalised(category.replace('-', ' '))
}

/** Which of the map's terrains count as one class. A tick takes the ground from whichever class had it. */
export function GroundPicker({ classes, index }: { classes: Spot<TerrainClass[]>; index: number }): ReactElement {
  const painted = Object.values(useCampaign((campaign) => campaign.terrains)).filter(({ retired }) => !retired)
  const own = itemAt(classes.value, index)
  const label = `Ground of ${own.name}`
  const tick = (listing: Listing, ground: string, text: string): ReactElement => {
    const isIt = (listed: string): boolean => nameKey(listed) === nameKey(ground)
    const owner = classes.value.find((each) => each[listing].some(isIt))
    const move = (on: boolean): void =>
      classes.set(
        classes.value.map((each) => {
          const others = each[listing].filter((listed) => !isIt(listed))
          return { ...each, [listing]: on && each === own ? [...others, ground] : others }
        }),
      )
    const hint = owner && owner !== own && `in ${owner.name}`
    return <Checkbox key={ground} label={text} hint={hint} checked={owner === own} onChange={move} />
  }
  const names = new Map([...own.terrains, ...painted.map(({ name }) => name)].map((name) => [nameKey(name), name]))
  const listed = [...own.categories.map(categoryName), ...own.terrains, ...(index === 0 ? ['any other'] : [])]
  const trigger = (
    <button
      type="button"
      {...marksOf(label, classes.at(index).at('categories'))}
      className="blank ground"
      title={listed.join(', ')}
    >
      {listed.join(', ') || 'choose its ground'}
    </button>
  )
  return (
    <Popover label={label} trigger={trigger} side="right">
      <fieldset className="rule-grounds">
        <legend>Whole kinds of ground</legend>
        {CATEGORIES.map((category) => tick('categories', category, categoryName(category)))}
      </fieldset>
      <fieldset className="rule-grounds">
        <legend>Single terrains, whatever their kind</legend>
        {[...names.values()].sort(inNameOrder).map((name) => tick('terrains', name, name))}
      </fieldset>
    </Popover>
  )
}
