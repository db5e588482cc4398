require(`./rolldown-runtime-frOOGJeI.cjs`);const e=require(`./program.cjs`);let t=require(`node:path`),n=require(`node:child_process`),r=require(`node:fs`),i=require(`node:url`);const a=n=>(0,t.join)(e.r(n),`daybook.cjs`),o=/[/\\]\.pnpm[/\\][^/\\]+[/\\]node_modules(?=[/\\])/;function s(){let n=(0,t.join)([...e.Vr((0,i.fileURLToPath)(require(`url`).pathToFileURL(__filename).href))].find(e=>(0,r.existsSync)((0,t.join)(e,`package.json`))),`dist`,`cli.js`);return[...new Set([n.replace(o,``),n])].filter(r.existsSync)}function c(e){return`// Written by "daybook connect". Starts the installed Daybook for Claude Code and Codex.
const { existsSync, readdirSync } = require('node:fs')
const { join } = require('node:path')
process.env.DSH_HOME = ${JSON.stringify((0,t.dirname)(e))}
const profiles = join(process.env.DSH_HOME, 'profiles')
const inProfiles = () =>
  (existsSync(profiles) ? readdirSync(profiles) : []).map(name => join(profiles, name, 'node_modules/dsh-daybook/dist/cli.js'))
const cli = ${JSON.stringify(s())}.find(existsSync) ?? inProfiles().find(existsSync)
const isHook = process.argv[2] === 'hook'
if (cli && isHook) require(join(cli, '..', 'hook.cjs'))
else if (cli) import(require('node:url').pathToFileURL(cli))
else if (!isHook) throw new Error('Daybook is no longer installed here. Run "daybook connect" again.')
`}const l=process.platform===`win32`?`node.exe`:`node`,u=/node_modules|fnm_multishells/;function d(e){try{return(0,n.execFileSync)(e,[`-p`,`typeof process.getBuiltinModule`],{timeout:1e4,windowsHide:!0}).toString().trim()===`function`}catch{return!1}}function f(n){if(n&&d(n))return n;let i=(process.env.PATH??``).split(t.delimiter).filter(e=>(0,t.isAbsolute)(e)&&!u.test(e)).map(e=>(0,t.join)(e,l)).filter(e=>(0,r.existsSync)(e)),a=(0,t.basename)(process.execPath).toLowerCase()===l?i.find(t=>e.Wr(t)===e.Wr(process.execPath))??process.execPath:i.find(d);if(a)return a;throw new e.Bi(`Connecting needs Node 20.19 or later on PATH. Install it, and try again.`,`连接需要 PATH 中有 Node 20.19 或更高版本。请安装后重试。`)}exports.chooseNode=f,exports.cliPaths=s,exports.launcherPath=a,exports.launcherText=c;