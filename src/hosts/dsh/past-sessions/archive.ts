// Which sessions are archived. A host reads its list only when it starts, so hosts on one home tell each other here.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileNameOf } from '../../../recall/sessions/quiet.ts'
import { kindAt } from '../../../shared/files.ts'
import { archivedSessions } from '../releases.ts'
import type { Runtime } from '../runtime.ts'

/** An empty file for each archived session, under Daybook's home and outside the cache. */
export class Archive {
  readonly dir: string
  #runtime: Runtime
  /** This host's list, as it was last saved. */
  #saved?: readonly string[]

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.dir = join(runtime.store.home, 'archived')
  }

  /** Whether any host has archived the session. */
  has(session: string): boolean {
    this.save()
    return !!kindAt(join(this.dir, fileNameOf(session)))
  }

  /** `has` as it is now, and quick for thousands of sessions. */
  test(): (session: string) => boolean {
    this.save()
    const names = new Set(this.#names())
    return session => names.size > 0 && names.has(fileNameOf(session))
  }

  #names(): string[] {
    return kindAt(this.dir) ? readdirSync(this.dir) : []
  }

  /** Tells the other hosts. A host's first list is the truth. Later only its changes count, since the rest may be outdated. */
  save(): void {
    const list = archivedSessions(this.#runtime.ctx)
    if (!list || list.join() === this.#saved?.join()) return
    const [before, now] = [new Set(this.#saved?.map(fileNameOf) ?? this.#names()), new Set(list.map(fileNameOf))]
    if (now.size > 0) mkdirSync(this.dir, { recursive: true })
    for (const name of now) if (!before.has(name)) writeFileSync(join(this.dir, name), '')
    for (const name of before) if (!now.has(name)) rmSync(join(this.dir, name), { force: true })
    this.#saved = [...list]
  }
}
