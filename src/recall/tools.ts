// The four tools, once for DSH and MCP. Every word here is paid for in each request.
import { toJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { isRecord } from '../settings/layers.ts'
import type { SettingKey } from '../settings/schema.ts'
import { UserError } from '../shared/words.ts'
import { localNow, type Caller } from '../journal/caller.ts'
import { defused } from './frame.ts'
import { recordMiss } from './probe.ts'
import { queryText } from './results.ts'
import { showInit, showWrite } from '../journal/display.ts'
import { record, start } from './operations.ts'
import { requireAgreement } from './personal-consent.ts'
import { linksText } from './links-text.ts'
import { DIRECTIONS, SECRET_CHOICES } from '../journal/limits.ts'
import { allLinksOf } from './documents/links.ts'
import { NoJournal, placeFor } from '../journal/open.ts'
import { queryJournal } from './query.ts'
import { requireNotLost } from '../journal/backup/lost.ts'
import { PossibleSecrets } from '../journal/screen-secrets.ts'

/** A tool's result: text for the model, and data for programs. */
export interface Answer {
  data: object
  text: string
}

/** A tool for the model, in a form that belongs to no host. */
export interface Tool {
  name: string
  setting: SettingKey
  description: string
  writes: boolean
  /** JSON Schema. */
  parameters: { type: 'object'; [keyword: string]: unknown }
  call(caller: Caller, args: unknown): Promise<Answer>
}

const SECRETS_ADVICE = 'Repeat with secrets: "mask" if it is a real credential, or "keep" if it is not.'
const MOST_HITS = 50
const MOST_LISTED = 200

function faultsOf(entries: v.ObjectEntries, issues: v.BaseIssue<unknown>[]): string[] {
  return issues.map(({ path, expected, type, input }) => {
    const key = String(path?.[0]?.key).slice(0, 40)
    if (!Object.hasOwn(entries, key)) return `there is no argument "${key}"`
    return input === undefined
      ? `"${key}" is required`
      : `"${key}" must be ${type === 'integer' ? 'a whole number' : expected}`
  })
}

/** Models fill in null, an empty text or a limit of 0 for an argument that they mean to leave out. */
const isLeftOut = (schema: v.ObjectEntries[string] | undefined, key: string, value: unknown): boolean =>
  value === null || (schema?.type === 'optional' && (value === '' || (key === 'limit' && value === 0)))

function usageError(name: string, entries: v.ObjectEntries, faults: string[]): UserError {
  const usage = Object.entries(entries).map(([key, schema]) => (schema.type === 'optional' ? `${key}?` : key))
  const message = `Nothing was done: ${faults.join('; ')}. Call ${name}({${usage.join(', ')}}).`
  return new UserError(message, message)
}

function tool<E extends v.ObjectEntries>(
  verb: 'init' | 'write' | 'query' | 'links',
  description: string,
  entries: E,
  run: (caller: Caller, args: v.InferOutput<v.StrictObjectSchema<E, undefined>>) => Promise<Answer>,
): Tool {
  const name = `annals_${verb}`
  const { properties, required = [] } = toJsonSchema(v.object(entries), { ignoreActions: ['min_value'] })
  return {
    name,
    setting: `journal.tools.${verb}`,
    description,
    writes: verb === 'init' || verb === 'write',
    parameters: { type: 'object', properties, ...(required.length > 0 && { required }) },
    async call(caller, args) {
      if (args != null && !isRecord(args)) throw usageError(name, entries, ['the arguments must be an object'])
      const given = Object.fromEntries(
        Object.entries(args ?? {}).filter(([key, value]) => !isLeftOut(entries[key], key, value)),
      )
      const parsed = v.safeParse(v.strictObject(entries), given)
      if (!parsed.success) throw usageError(name, entries, faultsOf(entries, parsed.issues))
      return run(caller, parsed.output).catch(async error => {
        if (error instanceof PossibleSecrets)
          throw new UserError(`${defused(error.message)} ${SECRETS_ADVICE}`, error.words.zh)
        if (!(error instanceof NoJournal)) throw error
        if (!error.declined) await requireNotLost(caller)
        const advice = error.declined
          ? 'Only if the user asks for one, call annals_init.'
          : 'Ask the user whether to keep one, then call annals_init.'
        throw new UserError(`${error.message} ${advice}`, error.words.zh)
      })
    },
  }
}

const described = <S extends v.GenericSchema>(
  schema: S,
  text: string,
): v.OptionalSchema<v.SchemaWithPipe<readonly [S, v.DescriptionAction<v.InferOutput<S>, string>]>, undefined> =>
  v.optional(v.pipe(schema, v.description(text)))
const text = v.optional(v.string())

/** Every tool that DSH and MCP can offer. */
export const TOOLS: Tool[] = [
  tool(
    'init',
    "Save the user's choice to keep a journal here or not.",
    { enabled: v.boolean() },
    async (caller, { enabled }) => {
      const data = await start(caller, enabled)
      return { data, text: defused(showInit(data).en) }
    },
  ),
  tool(
    'write',
    'Add a journal entry: a one-line title and a Markdown body.',
    {
      title: v.string(),
      body: v.string(),
      replaces: described(v.string(), 'Ids it corrects or merges'),
      keep: described(v.boolean(), 'Rare: a rule whose title every session gets. false with replaces retires one'),
      date: described(v.string(), 'If not today'),
      personal: described(v.boolean(), 'For all projects'),
      secrets: text,
    },
    async (caller, { personal, secrets: choice, ...given }) => {
      const writer = personal ? { ...caller, personal } : caller
      const entry = { ...given, secrets: SECRET_CHOICES.find(known => known === choice) }
      if (writer.personal) await requireAgreement(writer, entry)
      const data = await record(writer, entry)
      return { data, text: defused(showWrite(data).en) }
    },
  ),
  tool(
    'query',
    'Search the journal by keywords, or read an id. Without query, list by date.',
    {
      query: text,
      translation: described(v.string(), "In the entries' other language"),
      since: described(v.string(), 'YYYY-MM-DD, last week…'),
      until: text,
      scope: described(v.string(), '"all": every project'),
      by: described(v.string(), 'Author, or me'),
      limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
      offset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    },
    async (caller, query) => {
      const limit = query.limit && Math.min(query.limit, query.query?.trim() ? MOST_HITS : MOST_LISTED)
      const data = await queryJournal({ ...caller, language: 'en' }, { ...query, limit })
      if (caller.settings['journal.probe'] && data.mode === 'search' && data.hits.every(hit => hit.weak)) {
        await recordMiss(caller, placeFor(caller), {
          tool: 'annals_query',
          hits: data.total,
          queryLength: query.query?.length ?? 0,
        })
      }
      return { data, text: queryText(data, query.query ?? query.translation ?? '', localNow(caller).date) }
    },
  ),
  tool(
    'links',
    'Journal links to and from an entry id, date or file.',
    { target: v.string(), direction: v.optional(v.picklist(DIRECTIONS)) },
    async (caller, query) => {
      const data = await allLinksOf(caller, query)
      return { data, text: linksText(data) }
    },
  ),
]
