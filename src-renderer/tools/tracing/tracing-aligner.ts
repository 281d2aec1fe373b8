import { getRegion } from '@renderer/state/view-store'
import { changeRegion } from '@shared/campaign/edits/regions'
import { createAligner, type Aligner } from '../aligner'

export const tracingAligner: Aligner = createAligner({
  read: () => getRegion().tracing,
  write: (campaign, tracing) => changeRegion(campaign, getRegion().id, { tracing }),
})
