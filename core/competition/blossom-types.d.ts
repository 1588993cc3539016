declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in the heaviest matching, or -1. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    mostPairsFirst: boolean,
  ): number[];
}
