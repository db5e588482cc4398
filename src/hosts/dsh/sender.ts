/** Who sent a message of DSH: `user`, `tool`, `model`, or a plugin's name, in the shape of any log format. */
export const senderOf = ({ source }: { source: { kind: string; plugin?: string } }): string =>
  source.kind === 'plugin' ? (source.plugin ?? source.kind) : source.kind.replace(/^plugin:/, '')
