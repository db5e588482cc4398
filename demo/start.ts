import { parseArgs } from 'node:util'
import { isOneOf } from '../src/settings/choices.ts'
import { processZone } from '../src/shared/time.ts'
import { HOSTS, installHost, whyUnavailable } from '../test/rig/install.ts'
import { bootDemo } from './boot.ts'

const { host: name } = parseArgs({ options: { host: { type: 'string', default: 'rc8' } } }).values
if (!isOneOf(HOSTS, name) || whyUnavailable(name)) {
  console.error(isOneOf(HOSTS, name) ? whyUnavailable(name) : `--host must be ${HOSTS.join(' or ')}`)
  process.exit(2)
}

const realModel = !!process.env.DEEPSEEK_API_KEY
const passedOn = Object.entries(process.env).filter(
  ([key]) => realModel && /^DEEPSEEK_|_PROXY$|^NODE_EXTRA_CA_CERTS$/i.test(key),
)

installHost(name)
console.log(`Installing Daybook into a throwaway DSH home, and booting DSH ${name}`)
const { host, session } = await bootDemo({
  host: name,
  realModel,
  env: { ...Object.fromEntries(passedOn), TZ: processZone() },
})
// The host shows a session's tabs only after its first message.
if (!realModel) await host.prompt(session, 'hello')

console.log(`
Open ${await host.browserUrl()}

The model is ${realModel ? 'DeepSeek, with your key' : 'a scripted stand-in; set DEEPSEEK_API_KEY for the real one'}.
${realModel ? 'Press Journal above the composer to see the sample.' : 'Choose the first "Scripted session" in the sidebar, then type "note <text>" or "search printer", or open its Journal tab.'}
Ctrl-C stops the host and deletes ${host.root}.`)
