import type { RulingList } from '../ruling'

export default {
  title: 'Temask',
  rulings: [
    {
      key: 'lostOnMappedRoutes',
      label: 'Lost on mapped routes too',
      explanation: 'Failing by 5 or more gets a party Lost even when every tile is mapped; the rules only slow it.',
    },
    {
      key: 'outpostOrRoadEndsLost',
      label: 'An Outpost or a road ends Lost',
      explanation: 'A Lost party that reaches an Outpost or a road that it knows needs no test to recover.',
      ours: true,
    },
    {
      key: 'kmPerDay',
      label: 'A day at speed 30',
      unit: 'km',
      explanation: 'Other speeds go in proportion, and the terrain’s cost divides the distance.',
    },
    {
      key: 'hoursPerDay',
      label: 'Travel in a day',
      unit: 'hours',
      explanation: 'The party camps for the night after this long on the move.',
    },
    {
      key: 'boatSpeed',
      label: 'Boat speed',
      explanation: 'It replaces the party’s own speed on rivers, lakes and seas.',
      ours: true,
    },
    {
      key: 'flyingSpeed',
      label: 'Flying speed',
      explanation: 'It replaces the party’s own speed on a flown leg.',
      ours: true,
    },
    {
      key: 'longestDetour',
      label: 'Longest detour',
      unit: 'times',
      explanation: 'The safest route may be up to this many times as long as the shortest.',
    },
    {
      key: 'squareDiagonals',
      label: 'Diagonal steps on squares',
      explanation: 'A square has eight neighbours, or only the four that share an edge when this is off.',
    },
    {
      key: 'outpostWholeRings',
      label: 'Outposts map three whole rings',
      explanation: 'An Outpost’s map holds the 36 hexes within three steps, and not only the 30 within 3 km.',
    },
    {
      key: 'towerRangeKm',
      label: 'Sight from a tower',
      unit: 'km',
      explanation: 'A Watch Tower or Look Out sees this far, unless terrain higher than both ends lies between.',
      ours: true,
    },
  ],
} satisfies RulingList
