import { describe, expect, it } from 'vitest'
import { addParty } from '@shared/campaign/edits/parties'
import { TRAITS } from '@shared/campaign/schema/systems/underdark'
import { cureByMagic } from '@shared/rules/underdark/damp'
import { FINDS } from '@shared/rules/underdark/data'
import { priceOf, waresOf } from '@shared/rules/underdark/map-trade'
import { navigationProspect } from '@shared/rules/underdark/navigation'
import { milesPerDay } from '@shared/rules/underdark/pace'
import { assignRank, assignTask, marchingOrder, passiveOnTheMarch } from '@shared/rules/underdark/tasks'
import { timeText } from '@shared/travel/clock'
import { addFatigue } from '@shared/travel/fatigue'
import { diceRange } from '@shared/travel/tables/dice-expression'
import { south, southward } from '../travel/expedition'
import { by, tablePlay } from './table-play'

/** Tiles of a quarter mile, so a Normal day is 21 of them. Nothing is met, no camp is found and nothing spoils. */
function deep({ tasks = [], people = 3, seed = 1 } = {}) {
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

describe('pace', () => {
  it.each([
    ['fast', 8, 28],
    ['normal', 6, 21],
    ['slow', 4, 14],
  ])('%s makes %i miles in 8 hours, less the hour to find a camp', (pace, miles, tiles) => {
    const { campaign, party, state, play } = deep()
    state.pace = pace
    play('day')
    expect(party.position.tile).toBe(south(tiles))
    state.seeksCamp = false
    expect(milesPerDay(campaign, party).value).toBe(miles)
  })

  it('is not Fast for more than twenty, or with wheels', () => {
    const { campaign, party, state } = deep()
    const miles = (followers, wheels) => {
      party.travel.followers = followers
      Object.assign(state, { pace: 'fast', wheels })
      return milesPerDay(campaign, party).value
    }
    expect([miles(17, false), miles(18, false), miles(0, true)]).toEqual([7, 5.25, 5.25])
  })
})

it.each([
  ['openways', 10, 12, 1],
  ['stoneways', 15, 10, 2],
  ['forgeways', 20, 20, 1],
  ['fungus-forest', 20, 5, 3],
])('%s: navigation %i, foraging and camp %i, an encounter on %i or less', (terrain, navigation, foraging, chance) => {
  const { play, paint, questions } = deep({ tasks: ['forager'] })
  paint(southward(0, 100), terrain)
  expect(play('day', { 'Encounter die': chance + 1 })).not.toContain('Encounter:')
  expect(['Navigation', 'Foraging', 'Finding a camp'].map((title) => questions(title)[0].dc)).toEqual([
    navigation,
    foraging,
    foraging,
  ])
  expect(play('day', { 'Encounter die': chance })).toMatch(
    /Encounter: .* Passive Perception: 5 front, 5 middle, 10 rear\.$/,
  )
})

describe('navigation', () => {
  it.each([
    [{ tools: true }, 'disadvantage'],
    [{ tools: true, mapped: true }, 'normal'],
    [{ tools: true, mapped: true, familiar: 0 }, 'advantage'],
    [{ tools: true, mapped: true, familiar: 0, pace: 'fast' }, 'normal'],
    [{ tools: true, mapped: true, pace: 'fast' }, 'disadvantage'],
    [{ tools: true, pace: 'slow' }, 'normal'],
    [{ tools: true, familiar: 2 }, 'disadvantage'],
    [{ tools: true, familiar: 1, helper: true }, 'advantage'],
    [{ tools: true, helper: true }, 'normal'],
    [{ familiar: 0, helper: true }, 'disadvantage'],
    [{ tools: true, mapped: true, familiar: 0, offMaps: true }, 'disadvantage'],
  ])(
    'with %j is rolled at %s',
    ({ tools = false, mapped, familiar, helper, pace = 'normal', offMaps = false }, edge) => {
      const { campaign, party, state, members, map } = deep({
        tasks: helper ? ['navigator', 'assistant'] : ['navigator'],
      })
      Object.assign(state, { tools, pace, offMaps, familiar: familiar === undefined ? [] : [members[familiar].id] })
      map(southward(0, mapped ? 100 : 5))
      expect(navigationProspect(campaign, party).edge.value).toBe(edge)
    },
  )

  it('fails unrolled with no element, and stops a long order', () => {
    const { play, state, party, questions } = deep()
    state.tools = false
    expect(play('leg')).toContain('fails without a roll')
    expect([party.position.tile, questions('Navigation'), state.failures]).toEqual([south(0), [], 1])
  })

  it('saves 1d4 hours on a success by 5, and loses 1d4 on a failure', () => {
    const reached = (script) => {
      const tiles = Array.from({ length: 14 }, (_, seed) => {
        const { play, party } = deep({ seed, people: 1 })
        play('day', { Navigation: script })
        return southward(0, 100).indexOf(party.position.tile)
      })
      return [...new Set(tiles)].sort((a, b) => a - b)
    }
    expect([reached(by(4)), reached(by(5)), reached([by(-1)])]).toEqual([[21], [24, 27, 30, 33], [9, 12, 15, 18]])
  })

  it('ends up off the maps on the third failure in a row, until a mapped tile', () => {
    const { play, state, set, map } = deep()
    set('underdark.march.wanderingHours', '1')
    map(southward(30, 40))
    play('day', { Navigation: [1, 1, 10] })
    expect(state).toMatchObject({ offMaps: false, failures: 0 })
    expect(play('day', { Navigation: 1 })).toContain('After 3 failures in a row')
    play('tile')
    expect(state.offMaps).toBe(true)
    expect(play('day') + play('day')).toContain('knows where it is again')
  })

  it('is checked again, with any trail, after each rest and encounter', () => {
    const { play, party, questions, state } = deep({ tasks: ['navigator', 'tracker'] })
    const checks = (order, script) => (
      play(order, script),
      [questions('Navigation').length, questions('Tracking').length]
    )
    expect(checks('tile', { 'DC of the trail': 17 })).toEqual([1, 1])
    expect([questions('Tracking')[0].dc, checks('tile')]).toEqual([17, [0, 0]])
    play({ action: 'short-rest' })
    expect(timeText(party.minutes)).toBe('09:40')
    expect([checks('day', { 'Encounter die': 1 }), checks('day'), checks('tile', { Tracking: 1 })]).toEqual([
      [1, 1],
      [1, 1],
      [0, 1],
    ])
    expect(state.trailLost).toBe(true)
  })
})

describe('tasks', () => {
  it('makes the counter-tracker’s total the DC for a party that follows', () => {
    const { play, state, campaign, members, party, questions } = deep({ tasks: ['counter-tracker', 'tracker'] })
    state.quarry = addParty(campaign, 'Drow')
    campaign.parties[state.quarry].travel.underdark.coveredDc = 19
    state.pace = 'fast'
    play('tile', { 'Covering tracks': 14 })
    expect(state.coveredDc).toBe(14)
    expect([...questions('Covering'), ...questions('Tracking')]).toMatchObject([
      { edge: 'disadvantage' },
      { dc: 19, edge: 'disadvantage' },
    ])
    expect(marchingOrder(campaign, party).find(({ who }) => who.id === members[0].id).rank).toBe('rear')
    expect(() => assignRank(party, members[0].id, 'front')).toThrow('at the rear')
    expect(() => assignTask(campaign, party, members[2].id, 'mapper')).toThrow('Someone must navigate')
  })

  it.each([
    ['normal', [5, 14]],
    ['fast', [5, 9]],
    ['slow', [10, 19]],
  ])('gives the busy and the watchful their passive Perception at %s', (pace, scores) => {
    const { campaign, party, state, members } = deep({ tasks: ['navigator'], people: 2 })
    Object.assign(members[1], { perceptive: true, abilities: { ...members[1].abilities, wisdom: 2 } })
    state.pace = pace
    expect(marchingOrder(campaign, party).map((post) => passiveOnTheMarch(campaign, party, post).value)).toEqual(scores)
  })

  it('allows group stealth only at Slow', () => {
    const { play, state } = deep()
    expect(() => play({ action: 'sneak' })).toThrow('Slow')
    state.pace = 'slow'
    expect(play({ action: 'sneak' }, { 'Passive Perception': 12, Stealth: [12, 12, 2] })).toContain('passed: 2 of 3')
  })
})

describe('foraging', () => {
  it.each([
    [-1, 0],
    [0, 1],
    [4, 1],
    [5, 2],
    [10, 3],
  ])('by %i rolls %i times', (margin, rolls) => {
    const { play, questions } = deep({ tasks: ['forager'] })
    play('day', { Foraging: by(margin) })
    expect(questions('Underdark foraging')).toHaveLength(rolls)
  })

  it.each(FINDS.rows)('stows $text', ({ from, text, effect }) => {
    const { play, party, state } = deep({ tasks: ['forager'] })
    state.lightsFire = false
    play('day', { 'Underdark foraging': from })
    const { [effect]: found, ...others } = {
      food: party.supplies.rations - 17,
      water: party.supplies.water - 18.5,
      meat: state.rawMeat,
      fuel: state.fuel,
    }
    const { least, most } = diceRange(/\((\S+)/.exec(text)[1])
    expect([found >= least && found <= most, ...Object.values(others)]).toEqual([true, 0, 0, 0])
  })

  it('has advantage at Slow, and is impossible on a day with any Fast march', () => {
    const { play, state, questions } = deep({ tasks: ['forager', 'forager'] })
    state.pace = 'slow'
    play('day')
    expect([...questions('Foraging'), ...questions('Finding a camp')].map(({ edge }) => edge)).toEqual(
      Array(3).fill('advantage'),
    )
    state.pace = 'fast'
    play('tile')
    state.pace = 'slow'
    expect(play('day')).toContain('too fast for foraging')
  })
})

describe('camp', () => {
  it.each([
    [-1, 0],
    [0, 3],
    [2, 3],
    [3, 4],
    [14, 7],
    [30, 8],
  ])('found by %i has %i traits', (margin, count) => {
    const { play, state } = deep()
    play('day', { 'Finding a camp': by(margin) })
    expect(new Set(state.site.traits).size).toBe(count)
  })

  it('rolls each trait’s details as the rule gives them', () => {
    const { order, state, party, set } = deep({ people: 1 })
    set('underdark.camp.traits', 8)
    set('underdark.terrain.openways.camp', 0)
    set('underdark.terrain.openways.encounter', 0)
    Object.assign(state, { gathersFuel: false, lightsFire: false })
    party.travel.tableDice = false
    const sites = Array.from({ length: 50 }, () => {
      Object.assign(party, { journal: {} })
      state.site = null
      order('rest')
      return state.site
    })
    const values = (detail) => [...new Set(sites.map((site) => site[detail]))].sort((a, b) => a - b)
    const share = (detail) => sites.filter((site) => site[detail]).length / sites.length
    expect(['fuelDays', 'approaches', 'hiddenDc'].map(values)).toEqual([
      [1, 2, 3, 4, 5, 6],
      [1, 2, 3],
      [11, 12, 13, 14, 15, 16],
    ])
    expect(share('flowing')).toSatisfy((part) => part > 0.1 && part < 0.5)
    expect(share('animals')).toSatisfy((part) => part > 0.2 && part < 0.6)
  })

  it('lets the GM swap traits before the night', () => {
    const { state, party, answer, set, order } = deep()
    set('underdark.camp.traits', 7)
    set('underdark.terrain.openways.camp', 0)
    set('underdark.camp.traitMargin', 99)
    set('underdark.terrain.openways.encounter', 0)
    Object.assign(party.travel, { tableDice: false })
    state.reviewsCamp = true
    order('rest')
    const out = party.travel.waiting.prompt.options[1].id
    answer({ by: 'choice', option: out })
    answer({ by: 'choice', option: party.travel.waiting.prompt.options[0].id })
    answer({ by: 'choice', option: 'keep' })
    expect(state.site.traits).toEqual(TRAITS.filter((trait) => trait !== out))
  })

  it('burns the site’s fuel, cooks on it, and carries the rest away', () => {
    const { play, state, party, campAt } = deep()
    campAt(['fuel', 'dry', 'flat'], { fuelDays: 2 })
    state.rawMeat = 4
    play('rest')
    expect([state.fuel, state.rawMeat, party.supplies.rations]).toEqual([1, 0, 21])
    expect([play('rest'), play('rest')].map((account) => account.includes('carried fuel'))).toEqual([true, false])
  })

  it('yields water, food and herbs once, and flowing water always', () => {
    const { play, state, party, campAt, members, questions } = deep()
    members[0].herbalist = true
    campAt(['water', 'food', 'herbs', 'dry', 'flat'], { animals: true })
    play('rest', { 'Collecting water': by(0), 'Gathering food': by(0) })
    expect([party.supplies.water > 18.5, state.rawMeat > 0, party.supplies.rations, state.herbs >= 2]).toEqual([
      true,
      true,
      17,
      true,
    ])
    play('rest')
    expect(questions('').map(({ title }) => title)).toEqual(['Encounter die (1 in 6 in openways)'])
    party.supplies.water = 0
    campAt(['water'], { flowing: true })
    play('rest')
    expect(party.supplies.water).toBe(10.5)
  })

  it('helps the watch with few approaches and concealment', () => {
    const { play, campAt } = deep()
    campAt(['approaches', 'hidden'], { fire: true })
    expect(play('rest', { 'Encounter die': 1 })).toMatch(
      /15 in camp\. The camp has 2 ways in.* DC 13; the fire gives passers-by \+5/,
    )
  })
})

describe('Damp', () => {
  it('adds tonight’s, saves against it with the better ability, and only then dries', () => {
    const { play, state, set, questions, members, campAt } = deep({ people: 2 })
    set('underdark.camp.damp', '3')
    set('underdark.camp.drying', '4')
    Object.assign(state, { damp: 2, fuel: 1, tents: true, bedrolls: false })
    members[0].abilities.wisdom = 2
    campAt(['hidden'])
    play('rest', { 'Sleeping in the wet': [13, 14], 'Sleeping on broken rock': 11 })
    expect(questions('Sleeping')).toMatchObject([
      { dc: 15, edge: 'advantage', modifier: { value: 2 } },
      { dc: 15 },
      { dc: 13, edge: 'normal' },
    ])
    expect([state.damp, state.unrested]).toEqual([1, [members[1].id]])
  })

  it('is worse beside open water, never dries below 0, and spoils nothing at 0', () => {
    const { play, state, set, paint, questions } = deep()
    paint([south(0, 11)], 'lake')
    set('underdark.camp.watersideDamp', '2')
    state.fuel = 1
    expect(play('rest')).toContain('adds 2 Damp')
    expect([state.damp, questions('Spoilage'), questions('Illness')]).toEqual([0, [], []])
  })

  it('spoils 1d6 items of each who totals 18, rations first', () => {
    const { play, state, party, set, campAt } = deep()
    set('underdark.camp.spoiledItems', '4')
    campAt(['dry', 'flat'])
    state.damp = 5
    party.supplies.rations = 6
    expect(play('rest', { Spoilage: [13, 12, 20] })).toContain(
      'Damp ruins 6 rations and 2 other items carried by A and C.',
    )
  })

  it('takes a hit die on each failed DC 8 + Damp save, until a fed night by a fire or a spell', () => {
    const { play, state, party, campaign, members, campAt, questions } = deep({ people: 2 })
    members[0].level = 3
    campAt(['dry', 'flat'])
    addFatigue(party, 'cold')
    addFatigue(party, 'thirst')
    state.damp = 4
    play('rest', { Illness: 11 })
    expect(questions('Illness')[0].dc).toBe(12)
    state.damp = 0
    play('rest', { Illness: 7 })
    expect(state.ill).toEqual({ [members[0].id]: 2, [members[1].id]: 1 })
    cureByMagic(campaign, party, members[1])
    expect(party.travel.fatigue).toMatchObject([{ source: 'cold' }])
    state.fuel = 2
    party.supplies.rations = 0
    play('rest')
    expect(state.ill).toEqual({ [members[0].id]: 2 })
    party.supplies.rations = 2
    play('rest')
    expect([state.ill, party.travel.fatigue]).toEqual([{}, []])
  })
})

describe('maps', () => {
  /** Three days of route. */
  function mapped(dice, prepare = () => {}) {
    const trip = deep({ tasks: ['mapper'] })
    trip.plan(southward(0, 50))
    prepare(trip)
    trip.play('leg', dice ? { Mapping: dice } : {})
    return { ...trip, made: Object.values(trip.campaign.maps)[0] }
  }
  const helpsHome = ({ campaign, party, plan }) => (
    plan(southward(0, 50).toReversed()),
    navigationProspect(campaign, party).elements.includes('a map')
  )

  it('become a player map of the route, which helps on the way back', () => {
    const trip = mapped([11, 11, 12])
    expect(trip.made).toMatchObject({ tiles: southward(0, 50), maker: 'A', route: { days: 3, flawed: false } })
    expect(helpsHome(trip)).toBe(true)
  })

  it('are flawed by the third failure, or by the first if the campaign says so', () => {
    expect(helpsHome(mapped([11, 11, 11]))).toBe(false)
    expect(
      helpsHome(mapped([11, 12, 12], ({ campaign }) => (campaign.settings.underdarkOneFailureRuinsMap = true))),
    ).toBe(false)
  })

  it('need no check from a cartographer with tools, and cannot be drawn at Fast', () => {
    const skilled = mapped(null, ({ members }) =>
      Object.assign(members[0], { cartographer: true, cartographersTools: true }),
    )
    expect([skilled.questions('Mapping'), skilled.made.route.flawed]).toEqual([[], false])
    expect(mapped(null, ({ state }) => (state.pace = 'fast')).made).toBeUndefined()
  })

  it('take an hour a day to copy, or half on a cartographer’s DC 14', () => {
    const { play, party, members, made, campaign } = mapped([12, 12, 12])
    play('rest')
    const copy = (script) => (play({ action: 'copy-map', argument: made.id }, script), timeText(party.minutes))
    expect(copy()).toBe('11:00')
    members[1].cartographer = true
    expect([copy({ Copying: 12 }), copy({ Copying: 11 })]).toEqual(['12:30', '08:00'])
    expect(waresOf(campaign, party)).toMatchObject([{ days: 3, sheets: { length: 4 } }])
  })

  it('sell by days and danger, to buyers who grow harder to find', () => {
    const { play, party, members, made, campaign, questions } = mapped([12, 12, 12])
    const ware = () => waresOf(campaign, party)[0]
    const seek = (die) => (
      play({ action: 'find-buyers', argument: made.id }, { 'Finding buyers': die }),
      questions('Finding buyers')[0].dc
    )
    const sell = () => play({ action: 'sell-map', argument: { original: made.id, gold: 6 } })
    expect(
      ['travelled', 'ordinary', 'wild', 'perilous'].map((danger) => priceOf(campaign, ware(), danger).value),
    ).toEqual([1.5, 3, 6, 15])
    expect(sell).toThrow('Find a buyer first')
    play({ action: 'copy-map', argument: made.id })
    play('rest')
    const morning = party.minutes
    for (const member of members) member.abilities.charisma = -4
    expect([seek(by(0)), seek(by(0)), seek(by(-1))]).toEqual([14, 17, 20])
    expect([party.minutes - morning, ware().market.buyers]).toEqual([3 * 24 * 60, 2])
    expect(() => seek(20)).toThrow('Nobody else')
    sell()
    expect(Object.keys(campaign.maps)).toEqual([String(made.id)])
    sell()
    expect([campaign.maps, party.supplies.gold]).toEqual([{}, 62])
  })
})
