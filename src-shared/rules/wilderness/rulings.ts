import type { RulingList } from '../ruling'

export default {
  title: 'Wilderness',
  rulings: [
    {
      key: 'verminTerrain',
      label: 'Where vermin are a danger',
      explanation: 'A party that camps there with no tents or no incense loses rations and may be fatigued.',
      ours: true,
    },
  ],
} satisfies RulingList
