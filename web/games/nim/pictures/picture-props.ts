import type { Move, Position } from "../../../../core/games/nim/position.ts";
import type { Picture } from "../../../../core/games/nim/schemas.ts";

export interface PictureProps<Kind extends Picture> {
  picture: Kind;
  position: Position;
  /** The winning move: null in a lost position. */
  move: Move | null;
}
