import { readdirSync, readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { alias } from './aliases.ts'
import { withAtlasTemplate } from './scripts/atlas-template.ts'

const pages = Object.fromEntries(
  readdirSync('src-renderer')
    .filter((name) => name.endsWith('.html'))
    .map((name) => [basename(name, '.html'), resolve('src-renderer', name)]),
)

const ENTITY_DECODER = 'decode-named-character-reference'
const license = { fileName: 'licences.md' }
// Everything is bundled, so that `out` runs with no node_modules beside it.
const bundled = { externalizeDeps: false, reportCompressedSize: false, license }

/** electron-vite declares `require` and `__dirname` in any chunk that names them, even one that has its own. */
const withoutCommonJsShim: Plugin = {
  name: 'without-commonjs-shim',
  configResolved({ plugins }) {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk
  },
}

/** The PDF reader fetches its JPEG 2000 decoder by name, when a page needs it. */
const withPdfDecoder: Plugin = {
  name: 'with-pdf-decoder',
  generateBundle() {
    for (const name of ['openjpeg_nowasm_fallback.js', 'LICENSE_OPENJPEG']) {
      const source = readFileSync(resolve('node_modules/pdfjs-dist/wasm', name))
      this.emitFile({ type: 'asset', fileName: `pdf/${name}`, source })
    }
  },
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [withoutCommonJsShim],
    build: {
      ...bundled,
      // The command line runs on the user's Node, which is older than Electron's.
      target: 'node20.19',
      rolldownOptions: {
        input: { desktop: resolve('src-main/desktop/main.ts'), cli: resolve('src-main/cli/main.ts') },
        // Beside the entries, so that `import.meta.dirname` is the same folder in every module.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      ...bundled,
      rolldownOptions: {
        input: { preload: resolve('src-main/desktop/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    // The Markdown parser's build for browsers decodes entities with `document`, which a worker lacks.
    resolve: { alias: { ...alias, [ENTITY_DECODER]: resolve('node_modules', ENTITY_DECODER, 'index.js') } },
    plugins: [react(), withPdfDecoder, withAtlasTemplate(alias)],
    worker: { format: 'es' },
    build: {
      // The oldest browsers that docs/install.md names. The CSS minifier adds the prefixes that they need.
      cssTarget: ['chrome123', 'safari17.5', 'firefox127'],
      cssMinify: 'lightningcss',
      minify: true,
      reportCompressedSize: false,
      license,
      chunkSizeWarningLimit: 4000,
      // One letter beyond Latin-1 would double the memory that a script's source takes. This cannot escape one in `String.raw`.
      rolldownOptions: { input: pages, output: { charset: 'ascii' } },
    },
  },
})
