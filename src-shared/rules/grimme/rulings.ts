import type { RulingList } from '../ruling'

export default {
  title: 'Grimme Forest',
  rulings: [
    {
      key: 'grimmeNavigationChecks',
      label: 'Navigation checks in a day',
      explanation: 'The first is made on setting out, and a second would be made at midday.',
    },
    {
      key: 'grimmeForagingChecks',
      label: 'Foraging checks in a day',
      explanation: 'Each is made by a different character, the wisest first.',
    },
  ],
} satisfies RulingList
