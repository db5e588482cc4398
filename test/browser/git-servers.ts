// Git remotes on loopback that ask who is there: one over HTTP with a password, one over SSH with a key.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSocketServer } from 'node:net'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { folder, git, put } from '../support.ts'

const SSHD = '/usr/sbin/sshd'

export const whyNoSshd = existsSync(SSHD) ? undefined : 'no sshd: apt install openssh-server'

export function bareRepository() {
  const dir = folder()
  git(dir, 'init', '--bare')
  return dir
}

/** Serves `dir` to `me` with `password`. Each answer waits for `gate`. */
export async function httpRemote(dir, password) {
  const remote = { gate: Promise.resolve(), address: '' }
  const server = createServer(async (request, response) => {
    await remote.gate
    if (request.headers.authorization !== `Basic ${btoa(`me:${password}`)}`)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1')
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'me',
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname.replace('/journal.git', ''),
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    }
    const backend = spawn('git', ['http-backend'], { env })
    request.pipe(backend.stdin)
    const output = Buffer.concat(await backend.stdout.toArray())
    const end = output.indexOf('\r\n\r\n')
    const headers = String(output.subarray(0, end)).split('\r\n')
    return response
      .writeHead(200, Object.fromEntries(headers.map(line => line.split(': '))))
      .end(output.subarray(end + 4))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  remote.address = `127.0.0.1:${server.address().port}/journal.git`
  return remote
}

/** Serves `dir` by an sshd of its own. Gives its URL, and the ssh commands with the right key and a wrong one. */
export async function sshRemote(dir) {
  const keys = folder()
  for (const name of ['host', 'user'])
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(keys, name)])
  put(keys, { config: `HostKey ${keys}/host\nAuthorizedKeysFile ${keys}/user.pub\nStrictModes no\nUsePAM no\n` })
  // An sshd that runs as root needs this folder, which only its service makes.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true })
  const server = createSocketServer({ pauseOnConnect: true }, socket =>
    spawn(SSHD, ['-i', '-f', join(keys, 'config')], { stdio: [socket, socket, 'ignore'] }).on('exit', () =>
      socket.destroy(),
    ),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const command = `ssh -F /dev/null -o UserKnownHostsFile=${keys}/known -o StrictHostKeyChecking=accept-new -o IdentitiesOnly=yes -i ${keys}/`
  return {
    url: `ssh://${userInfo().username}@127.0.0.1:${server.address().port}${dir}`,
    wrongKey: `${command}host`,
    rightKey: `${command}user`,
  }
}
