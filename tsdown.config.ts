import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'tsdown'

/** Every command needs these, and Node takes longer to find and link them than to run a search. */
const BUNDLED = ['@exodus/bytes', 'commander', 'picocolors', 'stemmer', 'valibot']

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

/** An agent waits for its hook at each prompt and tool, so that is one script, which `src/cli/hook.ts` keeps compiled. */
const hookScript = (entry: Record<string, string>): UserConfig => ({
  entry,
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  dts: false,
  report: false,
  clean: false,
  minify: true,
  checks: { legacyCjs: false },
  deps: { alwaysBundle: BUNDLED.flatMap(name => [name, `${name}/**`]), onlyBundle: false },
  outputOptions: { codeSplitting: false, dynamicImportInCjs: false },
})

export default defineConfig([
  hookScript({ hook: 'src/cli/hook.ts' }),
  hookScript({ 'parts/hook': 'src/hosts/agents/hook/main.ts' }),
  {
    entry: { plugin: 'src/plugin.ts', cli: 'src/cli/main.ts' },
    platform: 'node',
    target: 'node20.19',
    fixedExtension: false,
    dts: false,
    report: false,
    deps: { alwaysBundle: BUNDLED.flatMap(name => [name, `${name}/**`]), onlyBundle: [...BUNDLED, 'opencc-js'] },
    plugins: [
      { name: 'lazy-builtins', renderChunk: withLazyBuiltins },
      {
        name: 'licences',
        generateBundle() {
          this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: BUNDLED.map(licenceOf).join('\n\n') })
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
      globals: { react: 'React', 'react/jsx-runtime': 'Jsx' },
      postBanner: `/*! Includes marked.\n${readFileSync('node_modules/marked/LICENSE', 'utf8')}*/\nwindow.__ModuleLoader__.load({id:"dsh-daybook",factory(lend){const React=lend("react"),Jsx=lend("react/jsx-runtime");`,
      postFooter: 'return daybook}})',
    },
  },
])
