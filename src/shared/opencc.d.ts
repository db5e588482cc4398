declare module 'opencc-js/dict/TSCharacters' {
  /** Pairs of a traditional and a simplified character: `來 来|個 个`. */
  const pairs: string
  export default pairs
}
