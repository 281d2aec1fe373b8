import { create } from 'zustand'
import { loadImage } from '@renderer/library/images'
import { getCampaign, isCampaignOpen, useCampaignStore } from '@renderer/state/campaign-store'
import { getParty, getRegion, useView, type View } from '@renderer/state/view-store'
import { TABLE_READY, type TableView, type ToTable } from '@renderer/table/messages'
import { toast, toastError } from '@renderer/ui/toast'
import type { Id } from '@shared/campaign/schema/basics'
import type { Party } from '@shared/campaign/schema/party'
import { holds } from '@shared/grid/geometry'
import type { Point } from '@shared/grid/grid'
import { gridOf } from '@shared/grid/grid-of'
import { astray } from '@shared/knowledge/astray'
import { partyView } from '@shared/knowledge/player-view'
import { mayFollowCamera, tableRegion } from '@shared/knowledge/table-view'
import { budgetOf, costOf } from '@shared/rules/temask/maps/costs'
import { visibleWorld } from '@shared/scene/camera'
import { clockText } from '@shared/travel/clock'
import { UserError } from '@shared/user-error'

interface TableLink {
  window: Window | null
  /** It stays with this party, whichever the GM looks at. */
  partyId: Id | null
  frozen: boolean
  follow: boolean
  route: boolean
}

export const useTableLink = create<TableLink>(() => ({
  window: null,
  partyId: null,
  frozen: false,
  follow: true,
  route: true,
}))

const CLOSED_POLL_MS = 500
let lastView: TableView | null = null
let lastFrame = ''
let viewsBegun = 0
/** The GM has jumped to something that may be a secret, so the table keeps its last frame. */
let lookingAway = false

useCampaignStore.subscribe((now, before) => {
  if (now.opening === before.opening) return
  closeTable()
  useTableLink.setState({ frozen: false, partyId: null })
  lastView = null
})

function post(message: ToTable): void {
  useTableLink.getState().window?.postMessage(message, '/')
}

function tableParty(): Party {
  return getCampaign().parties[useTableLink.getState().partyId!]!
}

function hasItsParty(): boolean {
  return isCampaignOpen() && (useTableLink.getState().partyId ?? 0) in getCampaign().parties
}

/** Whether a point on the GM's map is the same point on the table's. */
function showsSameSheet(): boolean {
  const [party, { id }, { audience, sheet }] = [tableParty(), getRegion(), useView.getState()]
  const { network } = getParty().travel
  const gmSheet = audience === 'gm' ? null : sheet === 'current' ? network : sheet
  return tableRegion(getCampaign(), party, id) === id && gmSheet === party.travel.network
}

async function sendView(): Promise<void> {
  const turn = ++viewsBegun
  const [campaign, party, { grid, numbers }] = [getCampaign(), tableParty(), useView.getState()]
  const region = tableRegion(campaign, party, getRegion().id)
  const { scene } = partyView(campaign, party, region, { route: useTableLink.getState().route, draft: true })
  const drawn = [
    ...Object.values(scene.terrains).flatMap(({ images }) => images),
    ...Object.values(scene.places).map(({ icon }) => icon),
  ]
  const hashes = [...new Set(drawn)].filter((hash) => hash in campaign.images)
  const images = await Promise.all(
    hashes.map(async (hash) => [hash, lastView?.images[hash] ?? (await loadImage(hash))] as const),
  )
  if (turn !== viewsBegun) return
  const { draft } = party.mapping
  const mapping = draft?.test && `Mapping: ${costOf(draft).value} of ${budgetOf(draft)} spent`
  const caption = [party.name, clockText(party.minutes), astray(party)?.name, mapping].filter(Boolean).join(' · ')
  const look = { style: campaign.style, grid, numbers, hidden: [] }
  post((lastView = { kind: 'view', scene, look, caption, images: Object.fromEntries(images) }))
}

/** It begins with a jump to anywhere but the party, and lasts until the GM brings the party back into view. */
function noteCameraMove({ camera, size, flash, audience }: View, jumped: boolean): void {
  const tile = tableParty().position?.tile
  if (audience === 'players' || !camera) lookingAway = false
  else if (jumped) lookingAway = flash!.some((shown) => shown !== tile)
  else if (tile === undefined || holds(visibleWorld(camera, size), gridOf(getRegion().layout).centre(tile))) {
    lookingAway = false
  }
}

function sendFrame(): void {
  const { camera, size } = useView.getState()
  const follows = useTableLink.getState().follow && mayFollowCamera(tableParty()) && showsSameSheet()
  if (follows && lookingAway) return
  const frame = follows && camera ? visibleWorld(camera, size) : null
  if (lastFrame !== (lastFrame = JSON.stringify(frame))) post({ kind: 'frame', frame })
}

function send(what: 'frame' | 'all'): void {
  if (!hasItsParty() || useTableLink.getState().frozen) return
  if (what === 'all') sendView().catch(toastError)
  sendFrame()
}

export function closeTable(): void {
  useTableLink.getState().window?.close()
  useTableLink.setState({ window: null })
}

/** Keeps the table up to date until either window or the campaign closes. */
function feed(table: Window): void {
  const listening = new AbortController()
  const onReady = ({ source, data }: MessageEvent): void => {
    if (source !== table || data !== TABLE_READY) return
    if (lastView) post(lastView)
    lastFrame = ''
    send('all')
  }
  addEventListener('message', onReady, listening)
  addEventListener('pagehide', closeTable, listening)
  const poll = setInterval(() => table.closed && closeTable(), CLOSED_POLL_MS)
  const stops = [
    useCampaignStore.subscribe((now, before) => {
      if (now.committed === before.committed) return
      if (hasItsParty()) return send('all')
      closeTable()
      toast('The table window has closed, as its party is gone.')
    }),
    useView.subscribe((now, before) => {
      if (!hasItsParty()) return
      if (now.camera !== before.camera) noteCameraMove(now, now.flash !== null && now.flash !== before.flash)
      const redraws = (['grid', 'numbers', 'regionId'] as const).some((key) => now[key] !== before[key])
      send(redraws ? 'all' : 'frame')
    }),
    useTableLink.subscribe(({ window: current }) => {
      if (current === table) return send('all')
      listening.abort()
      clearInterval(poll)
      for (const stop of stops) stop()
      if (!useTableLink.getState().frozen) lastView = null
    }),
  ]
}

export function openTable(): void {
  const { window: already } = useTableLink.getState()
  if (already && !already.closed) return already.focus()
  const table = window.open('table.html', 'table', 'popup,width=1280,height=720')
  if (!table) throw new UserError('The browser blocked the table window. Allow pop-ups for this page.')
  // One that was closed while frozen comes back as it was.
  const resumes = useTableLink.getState().frozen && hasItsParty()
  if (!resumes) lastView = null
  lookingAway = false
  useTableLink.setState({ window: table, ...(!resumes && { partyId: getParty().id, frozen: false }) })
  feed(table)
}

export function pingRefusal(): string | null {
  if (!useTableLink.getState().window) return 'Open the table window first.'
  return showsSameSheet() ? null : 'The table shows another map. Ping from the Players view of that one.'
}

export function ping(at: Point): void {
  lookingAway = false
  send('frame')
  post({ kind: 'ping', at })
}
