import { proxy, wrap } from 'comlink'
import { withProgress } from '@renderer/ui/progress'
import type { Campaign } from '@shared/campaign/schema/campaign'
import type { Party } from '@shared/campaign/schema/party'
import type { Route } from '@shared/campaign/schema/route'
import { FORECAST_TRIPS, type Forecast, type forecast } from '@shared/travel/forecast'

/** Undefined if it is cancelled. */
export async function runForecast(campaign: Campaign, party: Party, route: Route): Promise<Forecast | undefined> {
  const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
  const needed = {
    ...campaign,
    regions: { [route.region]: campaign.regions[route.region]! },
    parties: { [party.id]: { ...party, journal: {} } },
  }
  try {
    return await withProgress('Forecasting the trip', (report) =>
      wrap<typeof forecast>(worker)(needed, party.id, route, FORECAST_TRIPS, proxy(report)),
    )
  } finally {
    worker.terminate()
  }
}
