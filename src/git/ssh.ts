// Keeps ssh from waiting for an answer that nobody can give.
import { shellWord } from './repository.ts'

const OPENSSH_FLAGS = '-o BatchMode=yes -o ConnectTimeout=20'

/** The variables that make the user's ssh fail where it would prompt. `configured` is their `core.sshCommand`. */
export function promptlessSsh(configured: string | undefined, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const command = env.GIT_SSH_COMMAND || configured || (env.GIT_SSH ? shellWord(env.GIT_SSH) : 'ssh')
  const [, , quoted, bare] = /^\s*(?:(["'])(.*?)\1|((?:\\ |\S)+))/.exec(command) ?? []
  const program = /([^/\\]*?)(?:\.exe)?$/i.exec(quoted ?? bare ?? '')![1]!.toLowerCase()
  // Git itself gives TortoisePlink `-batch`.
  const flags = program === 'ssh' ? OPENSSH_FLAGS : program === 'plink' ? '-batch' : ''
  return {
    ...(flags && { GIT_SSH_COMMAND: `${command} ${flags}` }),
    // A wrapper may take no flags. The ssh inside it then asks this program, which fails at once.
    SSH_ASKPASS: 'false',
    SSH_ASKPASS_REQUIRE: 'force',
  }
}
