import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { useCampaignStore } from '@renderer/state/campaign-store'
import { useView } from '@renderer/state/view-store'

/** A tool's `settings` last while the campaign is open; its `work` is dropped with a change of tool or region. */
export function toolState<Settings extends object, Work extends object>(
  settings: Settings,
  work: Work,
): UseBoundStore<StoreApi<Settings & Work>> {
  const store = create<Settings & Work>(() => ({ ...settings, ...work }))
  useCampaignStore.subscribe((now, before) => {
    if (now.opening !== before.opening) store.setState({ ...settings, ...work })
  })
  useView.subscribe((now, before) => {
    if (now.toolId !== before.toolId || now.regionId !== before.regionId || now.audience !== before.audience) {
      store.setState((state) => ({ ...state, ...work }))
    }
  })
  return store
}
