import type { Picture } from "../schemas.ts";

export interface Lesson {
  reason: string;
  picture: Picture;
}
