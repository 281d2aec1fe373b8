import { saveFile } from '@renderer/library/save-file'
import { getCampaign } from '@renderer/state/campaign-store'
import { sheetShown } from '@renderer/state/scenes'
import { getParty, getRegion, useView } from '@renderer/state/view-store'
import { withProgress } from '@renderer/ui/progress'
import { toast } from '@renderer/ui/toast'
import type { Job } from '@shared/export/job'
import type { Outlook } from '@shared/export/subject'
import { visibleWorld } from '@shared/scene/camera'
import { UserError } from '@shared/user-error'
import { imageFile } from './image-file'
import { pictureOf } from './picture'

export function currentOutlook(): Outlook {
  const [campaign, party, region] = [getCampaign(), getParty(), getRegion()]
  const { sheet: chosen, camera, size, selection, hidden, audience } = useView.getState()
  const sheet = sheetShown(campaign, party, region.id, chosen)
  return {
    campaign,
    party,
    region,
    sheet,
    view: camera && visibleWorld(camera, size),
    selection,
    hidden,
    watched: audience === 'players',
  }
}

/** Undefined if the GM cancels. */
function fileOf(job: Job): Promise<Blob | undefined> {
  return withProgress('Exporting', async (report, signal) => {
    if (job.format === 'pdf') return (await import('./pdf-file')).pdfFile(job, report, signal)
    let done = 0
    const painted = (share: number): void => report(0.95 * (done += share))
    return imageFile(pictureOf(job.picture!), job.pages[0]!, job.format, { signal, painted })
  })
}

function warningOf({ picture }: Job): string {
  return picture?.subject.whose === 'gm' ? ' It holds secrets.' : ''
}

/** False if the GM cancels. */
export async function saveExport(job: Job): Promise<boolean> {
  const file = await fileOf(job)
  const saved = file !== undefined && (await saveFile(job.fileName, file))
  if (saved) toast(`Exported “${job.fileName}”.${warningOf(job)}`)
  return saved
}

/** The clipboard takes only PNG. It is claimed at once, while the click still counts as permission. */
export async function copyExport(job: Job): Promise<boolean> {
  const file = fileOf({ ...job, format: 'png' })
  const image = file.then((blob) => blob ?? Promise.reject(new Error('Cancelled')))
  const written = navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]).then(
    () => true,
    () => false,
  )
  if (!(await file)) return false
  if (!(await written))
    throw new UserError(
      'The clipboard refused the image. Keep this window in front while it is made, or save it as a file.',
    )
  toast(`Copied the image.${warningOf(job)}`)
  return true
}
