import { Copy, Download, EyeOff, ShieldCheck } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { Button } from '@renderer/ui/button'
import { Dialog, openDialog } from '@renderer/ui/dialog'
import { Card, Notice, Working } from '@renderer/ui/layout'
import { clearToasts, toastError } from '@renderer/ui/toast'
import { isPdf, type Choices } from '@shared/export/choices'
import { jobOf, LONGEST_SIDE, type Job, type Typesetter } from '@shared/export/job'
import { SizeError } from '@shared/export/size-error'
import { UserError } from '@shared/user-error'
import { LookFields, OutputFields, SubjectFields } from './export-fields'
import { lastChoices, outlookToRepeat, rememberExport } from './last-export'
import { Preview } from './preview'
import { copyExport, currentOutlook, saveExport } from './run-export'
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
        rememberExport(outlook, choices)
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
  // They would cover the warning about secrets.
  clearToasts()
  openDialog((close) => <ExportDialog initial={{ ...last, whose, ...changes }} typesetter={typesetter} close={close} />)
}

export async function repeatExport(): Promise<void> {
  const outlook = outlookToRepeat(currentOutlook())
  if (outlook) await saveExport(jobOf(outlook, lastChoices(), await loadTypesetter()))
  else await openExport()
}
