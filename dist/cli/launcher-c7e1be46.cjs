Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:child_process"),t=require("node:fs"),n=require("node:path"),r=require("node:url");const i=require("./program.cjs"),a=e=>Number.parseInt(e)>=24,o=e=>(0,n.join)(i.agentsFolder(e),`daybook.cjs`),s=/[/\\]\.pnpm[/\\][^/\\]+[/\\]node_modules(?=[/\\])/;function c(){let e=[...i.ancestors((0,r.fileURLToPath)(require("url").pathToFileURL(__filename).href))].find(e=>(0,t.existsSync)((0,n.join)(e,`package.json`))),a=(0,n.join)(e,`dist`,`cli.js`);return[...new Set([a.replace(s,``),a])].filter(t.existsSync)}const l=process.platform===`win32`?`node.exe`:`node`,u=/node_modules|fnm_multishells/;function d(t){try{return a((0,e.execFileSync)(t,[`-p`,`process.versions.node`],{timeout:1e4,windowsHide:!0}).toString())}catch{return!1}}exports.chooseNode=function(e){if(e&&d(e))return e;let r=(process.env.PATH??``).split(n.delimiter).filter(e=>(0,n.isAbsolute)(e)&&!u.test(e)).map(e=>(0,n.join)(e,l)).filter(e=>(0,t.existsSync)(e)),a=(0,n.basename)(process.execPath).toLowerCase()===l?r.find(e=>i.realFolder(e)===i.realFolder(process.execPath))??process.execPath:r.find(d);if(a)return a;throw new i.UserError(`Connecting needs Node 26 or later on PATH. Install it, and try again.`,`连接需要 PATH 中有 Node 26 或更高版本。请安装后重试。`)},exports.cliPaths=c,exports.launcherPath=o,exports.launcherText=function(e){return`// Written by "daybook connect". Starts the installed Daybook for Claude Code and Codex.
const { existsSync, readdirSync } = require('node:fs')
const { join } = require('node:path')
process.env.DSH_HOME = ${JSON.stringify((0,n.dirname)(e))}
const profiles = join(process.env.DSH_HOME, 'profiles')
const inProfiles = () =>
  (existsSync(profiles) ? readdirSync(profiles) : []).map(name => join(profiles, name, 'node_modules/dsh-daybook/dist/cli.js'))
const cli = ${JSON.stringify(c())}.find(existsSync) ?? inProfiles().find(existsSync)
const isHook = process.argv[2] === 'hook'
if (cli && isHook) require(join(cli, '..', 'hook.cjs'))
else if (cli) import(require('node:url').pathToFileURL(cli))
else if (!isHook) throw new Error('Daybook is no longer installed here. Run "daybook connect" again.')
`};