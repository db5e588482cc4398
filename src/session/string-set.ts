// An immutable set of strings that is plain JSON. Adding copies one short path, however large the set is.

/** A leaf lists its members. A branch spreads them over its children by hash. */
export type StringSet = readonly string[] | { readonly [slot: number]: StringSet }

const WIDTH = 16

const isLeaf = (set: StringSet): set is readonly string[] => Array.isArray(set)

/** FNV-1a, started differently at each depth so that members which share a slot part later. */
function slotOf(member: string, depth: number): number {
  let hash = 0x811c9dc5 + depth
  for (let at = 0; at < member.length; at++) hash = Math.imul(hash ^ member.charCodeAt(at), 0x01000193)
  return (hash >>> 16) % WIDTH
}

/** Whether `member` is in `set`. */
export const hasMember = (set: StringSet, member: string, depth = 0): boolean =>
  isLeaf(set) ? set.includes(member) : hasMember(set[slotOf(member, depth)] ?? [], member, depth + 1)

/** `set` with `member` in it. */
export function withMember(set: StringSet, member: string, depth = 0): StringSet {
  if (hasMember(set, member, depth)) return set
  if (!isLeaf(set)) {
    const slot = slotOf(member, depth)
    return { ...set, [slot]: withMember(set[slot] ?? [], member, depth + 1) }
  }
  const members = [...set, member]
  return members.length <= WIDTH ? members : members.reduce<StringSet>((all, one) => withMember(all, one, depth), {})
}

/** `set` with all of `members` in it. */
export const withMembers = (set: StringSet, members: string[]): StringSet =>
  members.reduce((all, one) => withMember(all, one), set)
