// What every command starts from: its folder, its settings and its way of printing.
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import colors from 'picocolors'
import { JournalCaches } from '../journal/cache.ts'
import { callerIn, type Caller } from '../journal/caller.ts'
import { printable, type Paint } from '../journal/display.ts'
import { dshHome } from '../settings/dsh-home.ts'
import { realFolder, SettingsStore } from '../settings/store.ts'
import { words, type Words } from '../shared/words.ts'

/** A build that ends sooner needs no progress line. */
const SILENT_MS = 500

/** The settings, shared with DSH. */
export const store = new SettingsStore(join(dshHome(), 'daybook'))

const caches = new JournalCaches(store.home)

/** The library would colour a pipe on Windows and in CI. */
export const paint: Paint = colors.createColors(
  !process.env.NO_COLOR && (!!process.stdout.isTTY || !!Number(process.env.FORCE_COLOR)),
)

/** The folder that the command works in, once it is known. Its settings choose the language. */
let workspace: string | undefined

/** The text in the user's language. */
export function say(text: Words): string {
  return text[store.language(store.resolve(workspace).settings)]
}

/** Prints to standard error. */
export const warn = (text: string): void => console.error(printable(text))

function progressLine(): (done: number) => void {
  const { stderr } = process
  const started = performance.now()
  let shown = -1
  return done => {
    const percent = Math.floor(done * 100)
    if (performance.now() - started < SILENT_MS || (percent < shown + (stderr.isTTY ? 1 : 25) && done < 1)) return
    shown = percent
    const line = `${say(words('Indexing', '正在建立索引'))} ${percent}%`
    stderr.write(stderr.isTTY ? `\r\u001b[K${done < 1 ? line : ''}` : `${line}\n`)
  }
}

/** The caller that a command's folder and options describe. */
export function callerOf(command: Command): Caller {
  const cwd = realFolder(resolve(command.optsWithGlobals().dir ?? '.'))
  workspace = cwd
  return {
    ...callerIn(store, caches, cwd, Date.now()),
    personal: command.optsWithGlobals().personal,
    onProgress: progressLine(),
  }
}

/** Prints the data under `--json`, and otherwise its text. */
export function print<T>(command: Command, data: T, text: (data: T) => string): void {
  process.stdout.write(`${command.optsWithGlobals().json ? JSON.stringify(data, null, 2) : text(data)}\n`)
}
