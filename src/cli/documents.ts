import type { Command } from 'commander'

export function addDocumentsCommands(_program: Command): void {}
