import { getCampaign } from '@renderer/state/campaign-store'
import type { Campaign } from '@shared/campaign/schema/campaign'
import { DAMAGED } from '@shared/library/protocol'
import { messageOf } from '@shared/user-error'
import { showBackups } from './backups-dialog'
import { hasStatus, library } from './client'
import { sendNewImages } from './images'
import { mayLeave } from './may-leave'
import { finishSaving, showCampaign, showStartScreen, useOpened } from './open-campaign'

/** A damaged campaign offers its backups instead. */
export async function openFromLibrary(id: string): Promise<void> {
  await showCampaign(id).catch((error: unknown) => {
    if (!hasStatus(error, DAMAGED)) throw error
    return showBackups(id, messageOf(error))
  })
}

async function addAndShow(campaign: Campaign): Promise<void> {
  await sendNewImages()
  await showCampaign(await library.add(campaign))
}

/** Puts a new campaign in the library and opens it, which closes every dialog. */
export async function addCampaign(campaign: Campaign): Promise<void> {
  if (await mayLeave()) await addAndShow(campaign)
}

export async function addExample(): Promise<void> {
  const { exampleCampaign } = await import('@shared/example/example-campaign')
  await addCampaign(exampleCampaign())
}

/** For a window whose saves are refused: its work goes on as a campaign of its own. */
export function keepAsNewCampaign(): Promise<void> {
  const campaign = getCampaign()
  return addAndShow({ ...campaign, name: `${campaign.name} (this window)` })
}

export async function leaveCampaign(): Promise<void> {
  if (await mayLeave()) showStartScreen()
}

/** Await this just before the edit that imports into the open campaign. */
export async function backUpBeforeImport(): Promise<void> {
  const { opened } = useOpened.getState()
  if (opened && (await finishSaving())) await library.backUp(opened.id, 'import')
}
