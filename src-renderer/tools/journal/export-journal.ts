import { saveFile } from '@renderer/library/save-file'
import { getCampaign } from '@renderer/state/campaign-store'
import { getParty } from '@renderer/state/view-store'
import { journalMarkdown } from '@shared/travel/journal-days'

export async function exportJournal(): Promise<void> {
  const party = getParty()
  await saveFile(`${party.name} journal.md`, new TextEncoder().encode(journalMarkdown(getCampaign(), party)))
}
