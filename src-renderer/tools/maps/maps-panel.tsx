import type { ReactElement } from 'react'
import { DraftDrawing } from './draft-drawing'
import { DraftTest } from './draft-test'
import { MapDetails } from './map-details'
import { MapList } from './map-list'
import { useSubject } from './maps-store'
import './maps.css'

export function MapsPanel(): ReactElement {
  const subject = useSubject()
  if (!subject) return <MapList />
  if (subject.kind === 'map') return <MapDetails key={subject.sheet.id} map={subject.sheet} />
  return subject.sheet.test ? <DraftDrawing draft={subject.sheet} /> : <DraftTest draft={subject.sheet} />
}
