import { redo, undo, useCampaignStore, getCampaign } from '@renderer/state/campaign-store'
import { chooseRegion, getRegion, useView } from '@renderer/state/view-store'
import { toast } from '@renderer/ui/toast'

/** A step in another region would otherwise be taken with nothing to see. Its label is the GM's alone. */
export function stepHistory(direction: 'past' | 'future'): void {
  const step = useCampaignStore.getState().history[direction].at(-1)
  if (direction === 'past') undo()
  else redo()
  if (!step || useView.getState().audience !== 'gm') return
  const ids = step.patches.flatMap(({ path }) => (path[0] === 'regions' ? Number(path[1]) : []))
  const region = getCampaign().regions[ids[0] ?? 0]
  if (!region || ids.includes(getRegion().id)) return
  toast(`${direction === 'past' ? 'Undone' : 'Redone'} in ${region.name}: ${step.label}.`, {
    label: 'Go there',
    run: () => chooseRegion(region.id),
  })
}
