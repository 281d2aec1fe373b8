interface Picking {
  /** As for a file input: 'image/*' or '.csv,.tsv'. */
  accept?: string
  multiple?: boolean
  /** Every file under a folder, each with its `webkitRelativePath`. */
  folder?: boolean
}

/** The system's own dialog, in a browser and on the desktop. Empty if the GM cancels. */
export function pickFiles({ accept = '', multiple = false, folder = false }: Picking = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple,
    webkitdirectory: folder,
  })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}
