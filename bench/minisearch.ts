const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

/** MiniSearch as its documentation suggests for Chinese. */
export const MINISEARCH_OPTIONS = {
  fields: ['title', 'body'],
  tokenize: (text: string): string[] =>
    [...segmenter.segment(text)].filter(part => part.isWordLike).map(part => part.segment),
  searchOptions: { boost: { title: 2 } },
}
