import { z } from 'zod'
import { useOpened } from '@renderer/library/open-campaign'
import { getPreference, setPreference } from '@renderer/library/preferences'
import { sheetShown } from '@renderer/state/scenes'
import { DEFAULT_CHOICES, exportChoices, type Choices } from '@shared/export/choices'
import { chosenMap, type Outlook } from '@shared/export/subject'

const [CHOICES, READERS] = ['export', 'exportedFor']
/** Choices serve every campaign, but a party's or a map's id means something in only one. */
const readers = z.object({ campaign: z.string(), party: z.int() }).nullable()

function openedId(): string {
  return useOpened.getState().opened!.id
}

export function lastChoices(): Choices {
  return getPreference(CHOICES, exportChoices, DEFAULT_CHOICES)
}

export function rememberExport(outlook: Outlook, choices: Choices): void {
  setPreference(CHOICES, { ...choices, ...(choices.whose === 'map' && { map: chosenMap(outlook, choices)?.id }) })
  setPreference(READERS, { campaign: openedId(), party: outlook.party.id })
}

/** Null where the last export's party or map is not to be had. Any other would give its readers what they do not know. */
export function outlookToRepeat(now: Outlook): Outlook | null {
  const [last, choices] = [getPreference(READERS, readers, null), lastChoices()]
  if (last?.campaign !== openedId()) return null
  if (choices.whose === 'map') return chosenMap(now, choices)?.id === choices.map ? now : null
  if (choices.whose === 'gm' || last.party === now.party.id) return now
  const party = now.campaign.parties[last.party]
  if (!party || now.watched) return null
  return { ...now, party, sheet: sheetShown(now.campaign, party, now.region.id, 'current') }
}
