import { Check, Ellipsis, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { getCampaign } from '@renderer/state/campaign-store'
import { Button } from '@renderer/ui/button'
import { Row } from '@renderer/ui/layout'
import { toastError } from '@renderer/ui/toast'
import type { SaveStatus } from './autosave'
import { keepAsNewCampaign, openFromLibrary } from './campaigns'
import { mayLeave } from './may-leave'
import { useOpened } from './open-campaign'
import { saveCopy } from './save-copy'
import './save-state.css'

const LOOKS = {
  saved: { icon: Check, text: 'Saved' },
  saving: { icon: Ellipsis, text: 'Saving' },
  failing: { icon: TriangleAlert, text: 'Not saved' },
  refused: { icon: TriangleAlert, text: 'Not saved' },
}

async function reopen(): Promise<void> {
  if (await mayLeave()) await openFromLibrary(useOpened.getState().opened!.id)
}

function SaveWarning({ status }: { status: Extract<SaveStatus, { cause: string }> }): ReactElement {
  const refused = status.kind === 'refused'
  return (
    <div className="save-warning" role="alert">
      <TriangleAlert aria-hidden />
      <div className="stack">
        <p>
          <strong>Your latest changes are not saved.</strong> {status.cause} Your work is kept in this window
          {refused ? '.' : ', and will be saved as soon as that is possible.'}
        </p>
        <Row wrap>
          <Button onClick={() => saveCopy(getCampaign()).catch(toastError)}>Save a copy</Button>
          {(refused || status.detached) && (
            <Button onClick={() => keepAsNewCampaign().catch(toastError)}>Keep as a new campaign</Button>
          )}
          {refused && <Button onClick={() => reopen().catch(toastError)}>Open the saved version</Button>}
        </Row>
      </div>
    </div>
  )
}

export function SaveState(): ReactElement {
  const status = useOpened((state) => state.status)
  const { icon: Icon, text } = LOOKS[status.kind]
  return (
    <>
      <span className={`save-state ${status.kind}`} role="status" aria-live="off" aria-label="Save state">
        <Icon aria-hidden />
        {text}
      </span>
      {'cause' in status && createPortal(<SaveWarning status={status} />, document.body)}
    </>
  )
}
