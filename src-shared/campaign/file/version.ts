import { UserError } from '@shared/user-error'
import { campaign, type Campaign } from '../schema/campaign'
import { checkIds } from './check-ids'
import { MIGRATIONS } from './migrations'

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function refuseNewer(version: number): void {
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `This campaign was saved by a newer Temask Atlas (format ${version}; this one reads up to ${FORMAT_VERSION}). Update the app to open it.`,
    )
  }
}

/** Brings stored data up to date, and checks it against the schema. */
export function currentCampaign(stored: unknown, version: number = FORMAT_VERSION): Campaign {
  refuseNewer(version)
  const { data, error } = campaign.safeParse(MIGRATIONS.slice(version - 1).reduce((old, step) => step(old), stored))
  if (error) {
    const { path, message } = error.issues[0]!
    throw new UserError(`This campaign is damaged at ${path.join('.') || 'its top'}: ${message}.`)
  }
  checkIds(data)
  return data
}
