/** The desktop app prints this once its page has loaded, which tells the launcher that Electron works. */
export const READY_LINE = 'Temask Atlas is open.'
