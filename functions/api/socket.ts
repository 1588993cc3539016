import { PUSH_PROTOCOL } from "../../core/contract/live.ts";
import { Problem } from "../problem.ts";
import { PROBLEM_ANSWERS } from "./answers.ts";
import { pushRequest } from "./caller.ts";
import type { ApiContext } from "./context.ts";

export const SOCKET_ANSWERS = { 101: { description: "The socket." }, ...PROBLEM_ANSWERS };

/** `instead` is the request that does the same by plain HTTP. */
export async function answerWithSocket(
  c: ApiContext,
  instead: string,
  open: (pushes: boolean) => Promise<WebSocket | null>,
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket")
    throw new Problem("invalid_request", `This is a WebSocket. With plain HTTP, use GET ${instead}.`);
  const pushes = pushRequest(c) !== null;
  const webSocket = await open(pushes);
  if (!webSocket) throw new Problem("unavailable", "Live updates are not available just now. Try again shortly.");
  return new Response(null, {
    status: 101,
    webSocket,
    headers: pushes ? { "Sec-WebSocket-Protocol": PUSH_PROTOCOL } : {},
  });
}
