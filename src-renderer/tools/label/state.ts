import { edit } from '@renderer/state/campaign-store'
import { getRegion } from '@renderer/state/view-store'
import { deleteLabel } from '@shared/campaign/edits/labels'
import type { Id } from '@shared/campaign/schema/basics'
import type { Point } from '@shared/grid/grid'
import { mayEdit } from '../drawing/layers'
import { toolState } from '../drawing/tool-state'

export const LABEL_SIZES = { min: 0.2, max: 100 }

interface Work {
  chosen: Id | null
  /** Where a new label will go. It joins the campaign only once it has text. */
  spot: Point | null
}

export const IDLE: Work = { chosen: null, spot: null }
export const useLabelTool = toolState({}, IDLE)

export function deleteChosenLabel(): void {
  const { chosen } = useLabelTool.getState()
  if (chosen === null || !mayEdit('labels')) return
  edit('Delete label', (campaign) => deleteLabel(campaign, getRegion().id, chosen))
  useLabelTool.setState(IDLE)
}
