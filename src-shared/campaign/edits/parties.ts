import { DAY_START } from '@shared/travel/clock'
import { takeId } from '../lookup'
import type { Id } from '../schema/basics'
import type { Campaign } from '../schema/campaign'
import type { Character } from '../schema/character'
import { atRest } from '../schema/travel'

const PARTY_COLOURS = ['#b5382a', '#2f5f9e', '#6d3f94', '#1f7a6b', '#b06a12', '#a23670']

export function addParty(campaign: Campaign, name: string): Id {
  const id = takeId(campaign)
  campaign.parties[id] = {
    id,
    name,
    colour: PARTY_COLOURS[Object.keys(campaign.parties).length % PARTY_COLOURS.length]!,
    position: null,
    minutes: DAY_START,
    supplies: { rations: 20, water: 10, parchment: 5, ink: 1 },
    navigator: null,
    plan: null,
    travel: atRest(),
    knowledge: {},
    visits: {},
    journal: {},
  }
  return id
}

export function addCharacter(campaign: Campaign, fields: Partial<Character> & Pick<Character, 'name' | 'party'>): Id {
  const id = takeId(campaign)
  campaign.characters[id] = {
    level: 1,
    sessionLevel: fields.level ?? 1,
    abilities: { strength: 0, dexterity: 0, constitution: 0, intelligence: 0, wisdom: 0, charisma: 0 },
    speed: 30,
    survival: false,
    cartographer: false,
    keenMind: false,
    outlander: false,
    cartographersTools: false,
    navigatorsTools: false,
    spyglass: false,
    ...fields,
    id,
  }
  return id
}
