import './pages.css'
import { ArrowLeft, FilePlus, LocateFixed, Trash2 } from 'lucide-react'
import {
  lazy,
  Suspense,
  useEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import { edit, useCampaign } from '@renderer/state/campaign-store'
import { editAndAnnounce } from '@renderer/state/undo'
import { getRegion, showTiles, useRegion } from '@renderer/state/view-store'
import { showWriting, type Writing } from '@renderer/state/writing-pane'
import { Button, IconButton } from '@renderer/ui/button'
import { Segmented } from '@renderer/ui/choices'
import { TextField } from '@renderer/ui/fields'
import { Row, Section } from '@renderer/ui/layout'
import { addPage, deletePage, renamePage } from '@shared/campaign/edits/pages'
import { allTags, noteOf, subjectKey, tagged, type Subject } from '@shared/campaign/mentions'
import type { Page } from '@shared/campaign/schema/page'
import type { Note } from '@shared/campaign/schema/region'
import { folded, inNameOrder } from '@shared/text'
import { Tag } from '../notes/note-controls'
import { NoteField } from '../notes/note-field'
import { NoteText } from '../notes/note-text'
import { exists } from '../notes/save-note'
import { Backlinks, describeSubject, SubjectList } from '../notes/subject-list'
import { useLitTiles } from './lit-tiles'
import { ShownTo } from './shown-to'

const NoteEditor = lazy(() => import('./note-editor'))

const FIELDS: { value: keyof Note; label: string }[] = [
  { value: 'player', label: 'For players' },
  { value: 'gm', label: 'For the GM' },
]

function newPage(): void {
  const page = edit('Add page', (campaign) => addPage(campaign))
  if (page !== undefined) showWriting({ kind: 'page', page, isNew: true })
}

function PageList(): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const [filter, setFilter] = useState('')
  const tags = useMemo(() => allTags(campaign), [campaign])
  const pages = useMemo(
    () => Object.values(campaign.pages).sort((a, b) => inNameOrder(a.title, b.title)),
    [campaign.pages],
  )
  const sought = folded(filter)
  const isSought = (name: string): boolean => !sought || folded(name).includes(sought)
  const subjects = pages.filter(({ title }) => isSought(title)).map(({ id }) => ({ page: id }))
  const shownTags = tags.filter((tag) => isSought(`#${tag}`))
  return (
    <>
      <Row>
        <TextField
          label="Find a page or tag"
          hideLabel
          placeholder="Find a page or tag"
          value={filter}
          onChange={setFilter}
        />
        <Button icon={FilePlus} onClick={newPage}>
          New page
        </Button>
      </Row>
      {!pages.length && (
        <p className="muted">
          A page is for what has no tile: a person, a faction, a quest. Write [[its title]] in a note to link to it.
        </p>
      )}
      {shownTags.length > 0 && (
        <div className="tag-list" role="group" aria-label="Tags">
          {shownTags.map((tag) => (
            <Tag key={tag} tag={tag} />
          ))}
        </div>
      )}
      <SubjectList label="Pages" subjects={subjects} />
    </>
  )
}

function Heading({ children }: { children: ReactNode }): ReactElement {
  const lit = useLitTiles()
  return (
    <div className="page-heading">
      <IconButton icon={ArrowLeft} label="All pages" onClick={() => showWriting({ kind: 'list' })} />
      {children}
      <IconButton
        icon={LocateFixed}
        label="Show its tiles"
        refusal={!lit.length && 'It has no tiles in this region.'}
        onClick={() => showTiles(getRegion().id, lit)}
      />
    </div>
  )
}

function PageView({ page: { id, title }, isNew: opensNew }: { page: Page; isNew?: boolean }): ReactElement {
  const [isNew] = useState(opensNew)
  // Only once: back from Undo or the Players view, a title with the focus would be typed over by the next shortcut.
  useEffect(() => {
    if (opensNew) showWriting({ kind: 'page', page: id })
  }, [opensNew, id])
  const subject = useMemo(() => ({ page: id }), [id])
  const rename = (typed: string): void => edit('Rename page', (campaign) => renamePage(campaign, id, typed))
  const remove = (): void =>
    editAndAnnounce('Delete page', `Deleted “${title}”.`, (campaign) => deletePage(campaign, id))
  const [isAsked, setAsked] = useState(false)
  /** Left to the map, what the GM types after a new title would run its shortcuts, and move the party. */
  function goOnToNotes(event: KeyboardEvent): void {
    if (!isNew || event.key !== 'Enter') return
    // Or the note would begin with a new line.
    event.preventDefault()
    setAsked(true)
  }
  return (
    <>
      <Heading>
        <div className="page-title" onKeyDown={goOnToNotes}>
          <TextField label="Page title" hideLabel required autoFocus={isNew} value={title} onCommit={rename} />
        </div>
        <IconButton icon={Trash2} label="Delete page" onClick={remove} />
      </Heading>
      <NoteField subject={subject} field="player" />
      <ShownTo page={id} />
      <NoteField subject={subject} field="gm" isAsked={isAsked} onDone={() => setAsked(false)} />
      <Backlinks subject={subject} />
    </>
  )
}

function TagView({ tag }: { tag: string }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const subjects = useMemo(() => tagged(campaign, tag), [campaign, tag])
  return (
    <>
      <Heading>
        <h3 className="ellipsis">#{tag}</h3>
      </Heading>
      {!subjects.length && <p className="muted">Nothing has this tag.</p>}
      <SubjectList label="Tagged" subjects={subjects} />
    </>
  )
}

function EditorView({ subject, field }: { subject: Subject; field: keyof Note }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const { title, aside } = describeSubject(campaign, subject, useRegion().id)
  const text = noteOf(campaign, subject)?.[field] ?? ''
  return (
    <>
      <div className="page-heading">
        <h3 className="ellipsis">
          {title} <small className="muted">{aside}</small>
        </h3>
        <Segmented
          label="Text to write"
          hideLabel
          value={field}
          options={FIELDS}
          onChange={(chosen) => showWriting({ kind: 'editor', subject, field: chosen })}
        />
        <Button onClick={() => showWriting('page' in subject ? { kind: 'page', page: subject.page } : null)}>
          Done
        </Button>
      </div>
      <Suspense fallback={<div className="note-editor" />}>
        <NoteEditor key={`${subjectKey(subject)} ${field}`} subject={subject} field={field} text={text} />
      </Suspense>
      {text.trim() && (
        <Section title="As it reads">
          <div className={`note-text ${field}`}>
            <NoteText subject={subject} field={field} markdown={text} />
          </div>
        </Section>
      )}
    </>
  )
}

/** What has been deleted gives way to the list, and comes back with Undo. */
export function WritingPanel({ writing }: { writing: Writing }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  if (writing.kind === 'tag') return <TagView tag={writing.tag} />
  if (writing.kind === 'editor' && exists(campaign, writing.subject)) return <EditorView {...writing} />
  const page = writing.kind === 'page' && campaign.pages[writing.page]
  return page ? <PageView key={page.id} page={page} isNew={writing.isNew} /> : <PageList />
}
