declare module 'edmonds-blossom-fixed' {
  /** Each vertex's mate in a matching of the most weight, or -1. The list stops at the highest vertex with an edge. */
  export default function blossom(edges: [number, number, number][], isLargestFirst: boolean): number[];
}
