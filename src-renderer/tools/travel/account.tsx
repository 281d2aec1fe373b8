import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { Id } from '@shared/campaign/schema/basics'
import type { Party } from '@shared/campaign/schema/party'
import { entriesBetween } from '@shared/travel/journal'
import { EntryLine, showOnMap } from '../journal/entry-line'

/** A long leg has more, which the journal keeps. */
const MOST_LINES = 60

/** What came of the last order. A click shows a line's working. */
export function Account({ party }: { party: Party }): ReactElement | null {
  const { account } = party.travel
  const [opened, setOpened] = useState<Id | null>(null)
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (account) box.current?.scrollTo(0, box.current.scrollHeight)
  }, [account])
  const entries = account ? entriesBetween(party, account.from, account.to).slice(-MOST_LINES) : []
  if (!entries.length) return null
  return (
    <div ref={box} className="travel-account" role="log" aria-label="Account">
      {entries.map((entry) => (
        <EntryLine
          key={entry.id}
          entry={entry}
          full={opened === entry.id}
          onClick={() => {
            setOpened(opened === entry.id ? null : entry.id)
            if (entry.kind === 'move') showOnMap(entry)
          }}
        />
      ))}
    </div>
  )
}
