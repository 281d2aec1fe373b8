export async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image()
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }))
  return image
}
