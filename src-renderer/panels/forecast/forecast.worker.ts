import { expose } from 'comlink'
import { freeze } from 'immer'
import { forecast } from '@shared/travel/forecast'

/** The lookups that every trip repeats are remembered only for a frozen campaign. */
const frozenForecast: typeof forecast = (campaign, ...rest) => forecast(freeze(campaign, true), ...rest)

expose(frozenForecast)
