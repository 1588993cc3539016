import { expect, test } from "vitest";
import { errorsByField, previewGroups } from "../../../web/characters/draft.ts";

const draft = { studentId: "12,345,678", name: "", kind: "insect", health: " 85", legs: "６", powers: ["flight"] };
const digits = (fields) => previewGroups({ ...draft, ...fields }, 2).map(([, group]) => group);

test("the preview reads numbers as the server will", () => {
  expect(digits({})).toEqual(["12345678", "002", "004", "085", "006", "020"]);
});

test("the preview leaves a gap for a field that is not valid, and keeps the others", () => {
  expect(digits({ studentId: "", health: "1000" })).toEqual(["···", "002", "004", "···", "006", "020"]);
});

test.each([
  ["health: Too high. Give 1 to 100. legs: Too many.", { health: "Too high. Give 1 to 100.", legs: "Too many." }],
  ['health: "legs: 2" is not a number.', { health: '"legs: 2" is not a number.' }],
  ["The roster is full.", { form: "The roster is full." }],
])("%j goes beside its causes", (detail, errors) => {
  expect(errorsByField(detail)).toEqual(errors);
});
