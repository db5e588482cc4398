// Which releases of Node can run Daybook.

/** Daybook asks for Node 26. But its plugin must run in the Node 24 of DSH 0.2, so that one is not turned away. */
export const isUsableNode = (version: string): boolean => Number.parseInt(version) >= 24

/** Ends a command or a hook with the reason. Agents take status 1 from a hook as an error that blocks nothing. */
export function exitIfNodeIsOld(): void {
  const { execPath, versions } = process
  if (isUsableNode(versions.node)) return
  console.error(
    `Daybook needs Node 26 or later, and ${execPath} is ${versions.node}. Install it, and run "daybook connect" again for any connected agent.`,
  )
  console.error(
    `Daybook 需要 Node 26 或更高版本，而 ${execPath} 是 ${versions.node}。请安装；如已连接智能体，再重新运行 daybook connect。`,
  )
  process.exit(1)
}
