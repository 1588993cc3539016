import { caller, ok } from "./client.ts";

/** The served document, and its operations, each with a name such as "GET /me". */
export async function readOperations(url) {
  const document = await ok(caller(url).get("/openapi.json"));
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([lowerCase, operation]) => {
      const method = lowerCase.toUpperCase();
      return { ...operation, name: `${method} ${path}`, method, path };
    }),
  );
  return { document, operations };
}

export const CHARACTER = { studentId: "7", name: "Ada", kind: "human", health: 9, legs: 2 };
