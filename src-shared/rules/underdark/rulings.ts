import type { RulingList } from '../ruling'

export default {
  title: 'Underdark',
  rulings: [
    {
      key: 'underdarkHours',
      label: 'A day in the Underdark',
      unit: 'hours',
      explanation: 'The party marches this long, less the hour that it takes to find a camp.',
    },
    {
      key: 'underdarkOneFailureRuinsMap',
      label: 'One failed check ruins a map',
      explanation:
        'The rules say in one place that the first failure spoils a map and in another the third; off means the third.',
    },
  ],
} satisfies RulingList
