import { by, tablePlay } from './table-play'

/** Tiles of a quarter mile, so a Normal day is 21 of them. Nothing is met, no camp is found and nothing spoils. */
export function deep({ tasks = [], people = 3, seed = 1 } = {}) {
  const trip = tablePlay('underdark', {
    people,
    seed,
    usual: { 'Encounter die': 6, 'Finding a camp': by(-1), Spoilage: 1 },
  })
  trip.region.scale = { length: 0.25, unit: 'mi' }
  trip.party.supplies.water = 20
  tasks.forEach((task, index) => (trip.state.tasks[trip.members[index].id] = task))
  /** Already at a site, which a day of rest keeps. */
  const campAt = (traits, details = {}) => {
    const plain = {
      lodging: false,
      fuelDays: 0,
      approaches: 2,
      hiddenDc: 13,
      flowing: false,
      animals: false,
      harvested: false,
      fire: false,
    }
    trip.state.site = { at: { ...trip.party.position }, traits, ...plain, ...details }
  }
  return { ...trip, campAt }
}
