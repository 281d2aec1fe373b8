import { Copy, Download, EyeOff, ShieldCheck } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { setPreference } from '@renderer/library/preferences'

import { Button } from '@renderer/ui/button'
import { Dialog, openDialog } from '@renderer/ui/dialog'
import { Card, Notice, Working } from '@renderer/ui/layout'
import { toastError } from '@renderer/ui/toast'
import { isPdf, type Choices } from '@shared/export/choices'
import { jobOf, LONGEST_SIDE, SizeError, type Job, type Typesetter } from '@shared/export/job'
import { UserError } from '@shared/user-error'
import { LookFields, OutputFields, SubjectFields } from './export-fields'
import { Preview } from './preview'
import { copyExport, currentOutlook, LAST_EXPORT, lastChoices, saveExport } from './run-export'
import { loadTypesetter } from './typesetter'
import './export.css'

interface Props {
  initial: Choices
  typesetter: Typesetter
  close(): void
}

function Secrecy({ whose }: Pick<Choices, 'whose'>): ReactElement {
  return whose === 'gm' ? (
    <Notice tone="danger" icon={EyeOff}>
      This holds secrets. Keep it from the players.
    </Notice>
  ) : (
    <Notice tone="good" icon={ShieldCheck}>
      {whose === 'map'
        ? 'Only what this map records, with nothing to show where it lies.'
        : 'Only what the party knows. It is safe to hand out.'}
    </Notice>
  )
}

function ExportDialog({ initial, typesetter, close }: Props): ReactElement {
  const [choices, setChoices] = useState(initial)
  const [outlook, setOutlook] = useState(currentOutlook)
  const [busy, setBusy] = useState(false)
  const change = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes })
  const hasMap = choices.output !== 'grid-paper'

  const made = useMemo((): Job | UserError => {
    try {
      return jobOf(outlook, choices, typesetter)
    } catch (error) {
      if (error instanceof UserError) return error
      throw error
    }
  }, [outlook, choices, typesetter])
  const job = made instanceof UserError ? null : made
  const refusal = made instanceof UserError ? made.message : busy && 'The export is under way.'
  const tooLargeToCopy = job && Math.max(job.pages[0]!.width, job.pages[0]!.height) > LONGEST_SIDE.jpeg

  const run = (action: (job: Job) => Promise<boolean>): void => {
    setBusy(true)
    action(job!)
      .then((done) => {
        if (!done) return
        setPreference(LAST_EXPORT, choices)
        close()
      }, toastError)
      .finally(() => setBusy(false))
  }

  const footer = (
    <>
      <span className="export-repeat muted">Shift+E repeats the last export.</span>
      {!isPdf(choices.output) && (
        <Button
          icon={Copy}
          refusal={refusal || (tooLargeToCopy && 'That is too large for the clipboard. Save it as a file.')}
          onClick={() => run(copyExport)}
        >
          Copy
        </Button>
      )}
      <Button look="primary" icon={Download} refusal={refusal} onClick={() => run(saveExport)}>
        Save
      </Button>
    </>
  )
  return (
    <Dialog title="Export" width={1120} height={780} footer={footer}>
      <div className="export">
        <div className="stack">
          {hasMap && <SubjectFields {...{ choices, change, outlook }} look={setOutlook} />}
          <OutputFields {...{ choices, change }} />
          {job?.settings && (
            <Card>
              {job.settings.map(([name, value]) => (
                <Working key={name} label={name} value={value} />
              ))}
            </Card>
          )}
          {hasMap && <LookFields {...{ choices, change, outlook }} />}
          {job?.picture?.look.numbers && job.picture.zoom < typesetter.numbersZoom && (
            <Notice tone="warning">The tiles are too small to carry their numbers.</Notice>
          )}
        </div>
        <div className="stack">
          {hasMap && <Secrecy whose={choices.whose} />}
          {made instanceof UserError ? (
            <div className="export-sheet" role="alert">
              <p>{made.message}</p>
              {made instanceof SizeError && made.largest && (
                <Button onClick={() => change(made.largest!)}>Use the largest size</Button>
              )}
            </div>
          ) : (
            // A new canvas, so that the GM's map never lingers under the players' notice.
            <Preview key={choices.whose} job={made} paused={busy} />
          )}
        </div>
      </div>
    </Dialog>
  )
}

/** It opens on the last export's choices, but never on the GM's map. */
export async function openExport(changes: Partial<Choices> = {}): Promise<void> {
  const last = lastChoices()
  const whose = last.whose === 'gm' ? 'party' : last.whose
  const typesetter = await loadTypesetter()
  openDialog((close) => <ExportDialog initial={{ ...last, whose, ...changes }} typesetter={typesetter} close={close} />)
}
