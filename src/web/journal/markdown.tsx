// Markdown as React elements. No HTML is ever built from an entry, so none in it can run.
import { createElement, useMemo, type ReactNode } from 'react'
import { ID_PATTERN } from '../../journal/format/names.ts'
import { Button } from '../parts.tsx'
import { markdownTree, type Tree } from './markdown-tree.ts'

const IDS = new RegExp(`((?:personal:)?${ID_PATTERN})`)

type Open = ((id: string) => void) | undefined

function render(tree: Tree, open: Open): ReactNode[] {
  if (typeof tree !== 'string') {
    const inner = tree.tag === 'a' || tree.tag === 'pre' ? undefined : open
    return [createElement(tree.tag, tree.attributes, ...tree.children.flatMap(child => render(child, inner)))]
  }
  if (!open) return [tree]
  return tree.split(IDS).map((part, at) =>
    at % 2 ? (
      <Button key={at} variant="link" data-row={part} onClick={() => open(part)}>
        {part}
      </Button>
    ) : (
      part
    ),
  )
}

/** With `onOpen`, the ids of entries are links. */
export function Markdown({ text, onOpen }: { text: string; onOpen?: Open }): ReactNode {
  const children = useMemo(() => markdownTree(text), [text])
  return render({ tag: 'div', attributes: { className: 'db-markdown' }, children }, onOpen)[0]
}
