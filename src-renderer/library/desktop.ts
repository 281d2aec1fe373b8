import type { DesktopBridge } from '@shared/library/desktop-bridge'

/** Undefined in a browser. */
export const desktop = (window as { desktop?: DesktopBridge }).desktop
