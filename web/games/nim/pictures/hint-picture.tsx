import type { JSX } from "preact";
import type { Picture } from "../../../../core/games/nim/schemas.ts";
import { BinaryColumns } from "./columns.tsx";
import { FibonacciSum, GroupsOfBalls, SafeNumbers } from "./one-pile.tsx";
import { SafePairs } from "./pairs.tsx";
import type { PictureProps } from "./picture-props.ts";

export function HintPicture({ picture, ...rest }: PictureProps<Picture>): JSX.Element {
  return (
    <figure class="nim-picture">
      {picture.kind === "groups" && <GroupsOfBalls picture={picture} {...rest} />}
      {picture.kind === "ladder" && <SafeNumbers picture={picture} {...rest} />}
      {picture.kind === "zeckendorf" && <FibonacciSum picture={picture} {...rest} />}
      {picture.kind === "columns" && <BinaryColumns picture={picture} {...rest} />}
      {picture.kind === "pairs" && <SafePairs picture={picture} {...rest} />}
    </figure>
  );
}
