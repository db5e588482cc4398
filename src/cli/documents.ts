import type { Command } from 'commander'
import { callerOf, print } from './context.ts'

type Operation = 'documentsStatus' | 'addDocuments' | 'removeDocuments'

async function run(command: Command, operation: Operation, path = ''): Promise<void> {
  const operations = await import('../recall/documents/manage.ts')
  const { showDocuments } = await import('../recall/documents/display.ts')
  const caller = callerOf(command)
  print(command, await operations[operation](caller, path), status => showDocuments(status, caller.language, 'daybook'))
}

/** Adds `daybook documents`, with `add` and `remove`. */
export function addDocumentsCommands(program: Command): void {
  const documents = program
    .command('documents')
    .description('list the Markdown that is searched beside the journal; it is never written')
    .action((_, command) => run(command, 'documentsStatus'))
  documents
    .command('add')
    .description('search a folder or a Markdown file too')
    .argument('<path>', 'in the project or outside it')
    .action((path: string, _, command) => run(command, 'addDocuments', path))
  documents
    .command('remove')
    .description('stop searching what was added; no file is deleted')
    .argument('<path>')
    .action((path: string, _, command) => run(command, 'removeDocuments', path))
}
