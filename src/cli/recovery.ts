// The commands that take entries away for good, or bring them back.
import type { Command } from 'commander'
import { entryHead, printable, showForget, showRestore, showVersions, UNREACHED } from '../journal/display.ts'
import type { BackupSummary, ForgetPreview } from '../journal/types.ts'
import { count, UserError, words, type Language } from '../shared/words.ts'
import { callerOf, print, say, warn } from './context.ts'
import { confirm } from './input.ts'

/** Shows all that would go. Gives whether the other versions are to go too. */
async function confirmForget(
  { entry, versions }: ForgetPreview,
  withVersions: boolean,
  language: Language,
): Promise<boolean> {
  const others = versions.length > 0 ? say(showVersions(versions)) : ''
  warn([entryHead(entry, language), entry.body, withVersions && others, say(UNREACHED)].filter(Boolean).join('\n\n'))
  if (!(await confirm(say(words('Forget it for good?', '永久遗忘这一条？')))))
    throw new UserError('Nothing was forgotten. Answer y, or pass --yes.', '未遗忘任何内容。请回答 y，或加上 --yes。')
  return withVersions || (!!others && confirm(`${others} ${say(words('Forget that too?', '一并遗忘？'))}`))
}

function showBackup({ name, root, folder, entries, at, journalGone }: BackupSummary): string {
  const facts = words(
    `${count(entries, 'entry', 'entries')}${journalGone ? ', the journal is gone' : ''}`,
    `${entries} 条${journalGone ? '，日志已不在原处' : ''}`,
  )
  return printable(`${name}  ${at.slice(0, 16).replace('T', ' ')}Z  ${root} (${folder})  ${say(facts)}`)
}

/** Adds `forget`, `restore` and `backups`. */
export function addRecoveryCommands(program: Command): void {
  program
    .command('forget')
    .description('take an entry out of the files, the indexes, the unpushed commits and the backup')
    .argument('<id...>', 'entries, or a day for all that have vanished from it')
    .option('--versions', 'also forget its other versions that hold the same text')
    .option('-y, --yes', 'do not ask first')
    .action(async (names: string[], { yes, versions: given = false }, command) => {
      const [{ forget, previewForgetting }, { vanishedOn }] = await Promise.all([
        import('../recall/operations.ts'),
        import('../journal/forget.ts'),
      ])
      const caller = callerOf(command)
      const isDay = (name: string): boolean => /^\d{4}-\d\d-\d\d$/.test(name)
      const idsOf = async (name: string): Promise<string[]> => {
        const gone = isDay(name) ? await vanishedOn(caller, name) : []
        return gone.length > 0 ? gone : [name]
      }
      for (const id of (await Promise.all(names.map(idsOf))).flat()) {
        const versions = yes ? given : await confirmForget(await previewForgetting(caller, id), given, caller.language)
        print(command, await forget(caller, id, { versions }), result => showForget(result, caller.language))
      }
    })

  program
    .command('restore')
    .description('bring back vanished entries or, where the journal is gone, all of it')
    .argument('[id...]', 'only these entries')
    .option('--from <backup>', 'take the whole journal from this backup')
    .action(async (ids: string[], { from }, command) => {
      const { restore } = await import('../journal/restore.ts')
      print(command, await restore(callerOf(command), { ids, from }), result => say(showRestore(result)))
    })

  program
    .command('backups')
    .description('list the backups of all journals on this machine')
    .option('--discard <backup>', 'delete one')
    .option('-y, --yes', 'do not ask first')
    .action(async ({ discard, yes }, command) => {
      const { backupSummaries, discardBackup } = await import('../journal/backup/manage.ts')
      const { home } = callerOf(command)
      const backups = backupSummaries(home)
      if (discard === undefined)
        return print(
          command,
          { backups },
          () => backups.map(showBackup).join('\n') || say(words('No backups.', '没有备份。')),
        )
      const onlyCopy = backups.find(backup => backup.name === discard && backup.journalGone)
      const question = say(words('This may be the only copy. Delete it?', '这可能是唯一的副本。确定删除？'))
      if (onlyCopy && !yes && !(await confirm(`${showBackup(onlyCopy)}\n${question}`)))
        throw new UserError('Nothing was deleted. Answer y, or pass --yes.', '未删除任何内容。请回答 y，或加上 --yes。')
      print(command, { discarded: await discardBackup(home, discard) }, () =>
        say(words(`Discarded ${discard}.`, `已删除 ${discard}。`)),
      )
    })
}
