// A session as an agent hands it over, and as it is kept. Times are in milliseconds since 1970.

/** One message of the user, or one reply of the agent. Never tool output, reasoning, a summary or a note. */
export interface Turn {
  who: 'user' | 'agent'
  time: number
  text: string
  /** Said while the agent was in another project. It is only examined for wishes and secrets. */
  elsewhere?: boolean
}

/** Something that the agent did. A `task` is a to-do that it left open, or one that it gave to a subagent. */
export interface Action {
  kind: 'edit' | 'entry' | 'task'
  time: number
  /** The edited file. It is handed over absolute or from `folder`, and kept from the project's root with `/`. */
  file?: string
}

/** Names a session. */
export interface SessionName {
  /** `dsh`, `claude-code` or `codex`. */
  agent: string
  /** The agent's own id for it, which is also `Caller.session`. */
  id: string
}

/** A session that an agent has, and how far it was read. */
export interface SessionPlace extends SessionName {
  /** The real path that it began in. */
  folder: string
  /** Means something only to the agent's reader: a revision, or an offset in a file. */
  cursor: string
}

/** A whole session, or what it has gained. Nothing in it is masked yet. A subagent's session is never handed over. */
export interface SessionUpdate extends SessionPlace {
  /** The cursor that this part follows. Without it, the update replaces all that is kept of the session. */
  after?: string
  /** Without one, the earlier title stays, or else the first message stands in. */
  title?: string
  turns: Turn[]
  /** What these turns did, in order. */
  actions?: Action[]
  /** All to-dos that are open now. Without it, the earlier ones stay. */
  todos?: string[]
  /** For a fork: its parent, and the turns that it took over. They are only examined for wishes and secrets. */
  inherited?: { from: string; turns: Turn[] }
  /** What tools were given and returned. It is only examined for secrets, which a reply may repeat without their label. */
  toolOutput?: string[]
}

/** What the catalog says of a session. */
export interface SessionRecord extends SessionPlace {
  /** Short, unique, and usable as a file's name. */
  key: string
  /** Only a `kept` session has passages. A `foreign` one is of a project that had this path earlier. */
  state: 'kept' | 'left-out' | 'foreign' | 'damaged'
  /** Why it is damaged. */
  cause?: string
  /** Differs whenever its passages do. */
  signature: string
  /** Sessions with the same number are indexed together. */
  group: number
  /** The times of its first and last turn, or 0. */
  start: number
  end: number
  characters: number
  /** The time of its latest real work, if it did any. */
  workedAt?: number
}

/** A secret's length and a short hash, by which a repetition is known without keeping the secret. */
export type Fingerprint = [length: number, hash: number]

/** What is kept of a session, all of it masked. */
export interface Passages {
  cursor: string
  title?: string
  turns: Turn[]
  /** The latest last. */
  actions: Action[]
  todos: string[]
  secrets: Fingerprint[]
}
