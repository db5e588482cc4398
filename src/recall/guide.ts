/** The `annals` skill. Nothing in it is needed to write a valid entry. */
export const GUIDE = {
  name: 'annals',
  description: 'Optional tips for journal entries.',
  content: `# Writing a journal entry

Write for a reader who arrives months later, knows nothing of this conversation and found the entry by a search.

- **One subject an entry.** The title states the outcome: "Sessions move to Redis", not "Session work".
- **Say why.** Give the reason, and what was tried, ruled out or left untested. That is what the code cannot tell.
- **Use the words that someone would search for:** exact error messages, identifiers, versions, commands.
- **Cite** files as \`src/app.ts\` in backticks, and entries by id, as 2026-11-02#3. Cite only what exists.
- **Length:** a few sentences or items. For 简单记, one or two sentences. For 详细记, add evidence, commands and alternatives.
- **When a decision changes,** write a new entry with \`replaces\`. Do not restate the old one.
- **Use \`keep\`** only for a rule that every later session must know. Its title is all that they are shown, so make it complete.
- **Leave out** credentials, routine lookups, and anything that the user asked you not to record.

annals_write does the numbering, time, layout, index and commit.`,
}
