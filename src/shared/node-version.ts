// Which releases of Node can run Daybook.

/** Daybook asks for Node 26. But its plugin must run in the Node 24 of DSH 0.2, so that one is not turned away. */
export const isUsableNode = (version: string): boolean => Number.parseInt(version) >= 24
