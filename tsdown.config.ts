import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'tsdown'

/** Every command needs these, and Node takes longer to find and link them than to run a search. */
const BUNDLED = ['@exodus/bytes', 'commander', 'picocolors', 'stemmer', 'valibot']
const alwaysBundle = BUNDLED.flatMap(name => [name, `${name}/**`])

/** The Node that DSH 0.2 and its desktop app bring. The command line shares the plugin's code. */
const NODE = 'node24'

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find(file => /^licen[cs]e/i.test(file))!
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`
}

/** Few commands need these, and only their functions are imported. */
const LOADED_ON_CALL = /"node:(?:child_process|stream\/consumers|querystring)"/

/** Importing a built-in module makes Node load all that it could export, such as Web Crypto and web streams. */
const withLazyBuiltins = (code: string): string =>
  code.replace(/^import \{([^}]*)\} from ("node:[^"]+");$/gm, (_, names: string, id: string) => {
    const module = `process.getBuiltinModule(${id})`
    if (!LOADED_ON_CALL.test(id)) return `const {${names.replaceAll(' as ', ': ')}} = ${module};`
    return names
      .split(',')
      .map(name => name.trim().split(' as '))
      .map(([name, local = name]) => `const ${local} = (...args) => ${module}.${name}(...args);`)
      .join(' ')
  })

/** CommonJS, whose compiled code `src/cli/compiled-script.ts` can keep. */
const script = (entry: Record<string, string>, outputOptions: UserConfig['outputOptions']): UserConfig => ({
  entry,
  platform: 'node',
  format: 'cjs',
  target: NODE,
  dts: false,
  report: false,
  clean: false,
  minify: true,
  checks: { legacyCjs: false },
  deps: { alwaysBundle, onlyBundle: false },
  outputOptions: { dynamicImportInCjs: false, comments: { annotation: false }, ...outputOptions },
})

export default defineConfig([
  script({ hook: 'src/cli/hook.ts' }, { codeSplitting: false }),
  script({ 'parts/hook': 'src/hosts/agents/hook/main.ts' }, { codeSplitting: false }),
  {
    ...script(
      { 'cli/program': 'src/cli/program.ts' },
      {
        chunkFileNames: 'cli/[name]-[hash].cjs',
        // All that a search needs is in the one file whose code is kept.
        codeSplitting: { groups: [{ name: 'program', test: /src[\\/]cli[\\/]program\.ts$/ }] },
      },
    ),
    inputOptions: { preserveEntrySignatures: 'allow-extension' },
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    platform: 'node',
    target: NODE,
    fixedExtension: false,
    dts: false,
    report: false,
    clean: false,
    plugins: [{ name: 'lazy-builtins', renderChunk: withLazyBuiltins }],
  },
  {
    entry: { plugin: 'src/plugin.ts' },
    platform: 'node',
    target: NODE,
    fixedExtension: false,
    dts: false,
    report: false,
    deps: {
      alwaysBundle,
      onlyBundle: ['@exodus/bytes', 'stemmer', 'valibot', 'opencc-js'],
    },
    plugins: [
      { name: 'lazy-builtins', renderChunk: withLazyBuiltins },
      {
        name: 'licences',
        generateBundle() {
          this.emitFile({
            type: 'asset',
            fileName: 'LICENSES.txt',
            source: [...BUNDLED, 'marked'].map(licenceOf).join('\n\n'),
          })
        },
      },
    ],
    outputOptions: {
      chunkFileNames: 'parts/[name]-[hash].js',
      // Finding and linking a file takes longer than reading a large one, so all that a search needs is in one.
      codeSplitting: { groups: [{ name: 'query', test: /src[\\/]recall[\\/]query\.ts$/ }] },
    },
  },
  {
    entry: { client: 'src/web/client.tsx' },
    platform: 'browser',
    format: 'iife',
    globalName: 'daybook',
    target: 'es2023',
    dts: false,
    report: false,
    minify: true,
    clean: false,
    deps: { neverBundle: ['react', 'react/jsx-runtime'], onlyBundle: ['marked'] },
    define: { STYLES: JSON.stringify(readFileSync('src/web/styles.css', 'utf8').replace(/\s+/g, ' ')) },
    // The host loads one classic script, and lends it React.
    outputOptions: {
      entryFileNames: '[name].js',
      comments: { annotation: false },
      globals: { react: 'React', 'react/jsx-runtime': 'Jsx' },
      postBanner: `/*! Includes marked, whose licence is in LICENSES.txt. */\nwindow.__ModuleLoader__.load({id:"dsh-daybook",factory(lend){const React=lend("react"),Jsx=lend("react/jsx-runtime");`,
      postFooter: 'return daybook}})',
    },
  },
])
