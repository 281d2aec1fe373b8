import { getCampaign } from '@renderer/state/campaign-store'
import { Button } from '@renderer/ui/button'
import { Dialog, openDialog } from '@renderer/ui/dialog'
import { toastError } from '@renderer/ui/toast'
import { finishSaving } from './open-campaign'
import { saveCopy } from './save-copy'

/** True once the open campaign is saved, or the GM agrees to give up what is not. */
export async function mayLeave(): Promise<boolean> {
  if (await finishSaving()) return true
  return new Promise((resolve) =>
    openDialog((close) => {
      const answer = (leave: boolean): void => {
        close()
        resolve(leave)
      }
      const footer = (
        <>
          <Button onClick={() => answer(false)}>Stay</Button>
          <Button look="danger" onClick={() => answer(true)}>
            Leave without saving
          </Button>
          <Button look="primary" onClick={() => saveCopy(getCampaign()).catch(toastError)}>
            Save a copy
          </Button>
        </>
      )
      return (
        <Dialog title="Some changes are not saved" footer={footer} onDismiss={() => answer(false)}>
          <p>They exist only in this window. Save a copy to keep them before you leave this campaign.</p>
        </Dialog>
      )
    }),
  )
}
