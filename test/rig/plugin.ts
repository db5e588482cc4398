import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Writes a plugin whose module is `source` under `parent`, and gives its spec for `dsh plugin add`. */
export function writePlugin(parent: string, name: string, source: string, row = name, config = '{}'): string {
  const dir = join(parent, name)
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    main: 'index.js',
    dsh: { bundle: { patch: './cordis.patch.yml' } },
  }
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest))
  writeFileSync(join(dir, 'cordis.patch.yml'), `- insert: [{ id: ${row}, name: ${name}, config: ${config} }]\n`)
  writeFileSync(join(dir, 'index.js'), source)
  return `file:${dir}`
}
