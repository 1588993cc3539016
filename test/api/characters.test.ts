import { describe, expect, test } from "vitest";
import cases from "../cases/characters.json";
import { caller, newPlayer, ok, problem } from "../support/client.ts";
import { server } from "../support/shared-server.ts";

const TEXT = { Accept: "text/plain" };
const ADA = { studentId: "7", name: "Ada", kind: "human", health: 1, legs: 0 };
const MOTH = { studentId: "12345678", name: "Moth", kind: "insect", health: 85, legs: 6, powers: ["speed", "flight"] };
const COG = { studentId: "7", name: "Cog", kind: "robot", health: 50, legs: 3, powers: ["lightning"] };

async function playerWith(...requests) {
  const player = await newPlayer(server.url);
  const made = [];
  for (const request of requests) made.push(await ok(player.post("/characters", request)));
  return { player, made, held: async () => (await ok(player.get("/roster"))).characters };
}

describe("making characters", () => {
  test("a new roster says what it needs and what characters are made of", async () => {
    const { player } = await playerWith();
    const roster = await ok(player.get("/roster"));
    expect(roster).toMatchObject({
      need: 3,
      have: 0,
      names: [],
      kinds: ["human", "robot", "beast", "insect", "spirit"],
    });
    expect(roster.powers.map(({ value }) => value)).toEqual([5, 10, 20, 40, 80, 160]);
  });

  test("the worked examples get their codes, up to the last slot and no further", async () => {
    const { player, held } = await playerWith();
    for (let slot = 1; slot <= 24; slot++) {
      const example = cases.codes.find((each) => each.slot === slot);
      const { code: _code, slot: _slot, ...fields } = example ?? ADA;
      const answer = await player.post("/characters", { ...fields, name: `Number ${slot}` });
      expect(answer).toMatchObject({ status: 201, body: example ?? { slot } });
    }
    expect(await player.post("/characters", ADA)).toMatchObject(problem(422, "invalid_request", /at most 24/));
    expect(await held()).toHaveLength(24);
  });

  test("racing requests get a slot each, and stop at the limit", async () => {
    const { player, held } = await playerWith();
    const answers = await Promise.all(Array.from({ length: 30 }, () => player.post("/characters", ADA)));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(24).fill(201), ...Array(6).fill(422)]);
    expect((await held()).map(({ slot }) => slot)).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
  });

  test("fields are read as people type them", async () => {
    const typed = { studentId: "12,345,678", name: " Moth ", kind: "Insect", health: "８５", legs: " 6" };
    const { made } = await playerWith({ ...typed, powers: ["FLIGHT", "speed"] }, { ...ADA, studentId: 7 });
    expect(made).toMatchObject([{ ...MOTH, power: 30 }, ADA]);
  });

  test.each([
    [{ studentId: "0" }, /^studentId: .*1 to 999,999,999,999/],
    [{ studentId: "1000000000000" }, /^studentId: .*out of range/],
    [{ studentId: 2 ** 60 }, /^studentId: .*loses digits/],
    [{ studentId: undefined }, /^studentId: /],
    [{ name: " " }, /^name: .*empty/],
    [{ name: "n".repeat(41) }, /^name: .*40/],
    [{ name: "\u001b[2J" }, /^name: .*control/],
    [{ kind: "dragon" }, /^kind: .*human, robot, beast, insect or spirit/],
    [{ health: 0 }, /^health: .*1 to 100/],
    [{ health: 101 }, /^health: .*1 to 100/],
    [{ legs: 13 }, /^legs: .*0 to 12/],
    [{ legs: 2.5 }, /^legs: .*whole number/],
    [{ powers: ["fire"] }, /^powers.*strength/],
    [{ powers: ["speed", "Speed"] }, /^powers: .*once/],
    [{ code: "1" }, /Unknown field "code"/],
  ])("%j is refused by name, and changes nothing", async (fault, detail) => {
    const { player, made, held } = await playerWith(MOTH);
    const refusal = problem(422, "invalid_request", detail);
    expect(await player.post("/characters", { ...ADA, ...fault })).toMatchObject(refusal);
    if (!Object.values(fault).includes(undefined)) {
      expect(await player.patch(`/characters/${made[0].id}`, fault)).toMatchObject(refusal);
    }
    expect(await held()).toEqual(made);
  });
});

describe("reports", () => {
  test("they and empowering wait for three characters, and say how many are missing", async () => {
    const { player, made } = await playerWith(ADA);
    const one = `/characters/${made[0].id}`;
    for (const missing of [/2 more characters/, /1 more character\b/]) {
      const refusal = problem(409, "roster_incomplete", missing);
      for (const path of ["/characters", "/characters/raw", "/characters/totals", one]) {
        expect(await player.get(path)).toMatchObject(refusal);
      }
      expect(await player.post(`${one}/powers`, { power: "speed" })).toMatchObject(refusal);
      await ok(player.post("/characters", COG));
    }
    expect(await ok(player.get(one))).toEqual(made[0]);
  });

  test("they come as JSON", async () => {
    const { player, made } = await playerWith(ADA, MOTH, COG);
    expect(await ok(player.get("/roster"))).toMatchObject({ have: 3, names: ["Ada", "Moth", "Cog"] });
    expect(await ok(player.get("/characters"))).toEqual({ characters: made });
    expect(await ok(player.get("/characters/totals"))).toEqual({ characters: 3, legs: 9, power: 190 });
    expect(await ok(player.get("/characters/raw"))).toEqual({
      columns: ["studentId", "slot", "kind", "health", "legs", "power", "code"],
      rows: [
        ["7", 1, 1, 1, 0, 0, "7001001001000000"],
        ["12345678", 2, 4, 85, 6, 30, "12345678002004085006030"],
        ["7", 3, 2, 50, 3, 160, "7003002050003160"],
      ],
    });
  });

  test("they come as console text", async () => {
    const { player, made } = await playerWith(ADA, MOTH, COG);
    const text = (path) => ok(player.get(path, TEXT));
    expect(await text("/characters")).toMatch(/1\. Ada.*2\. Moth.*3\. Cog/s);
    expect(await text(`/characters/${made[1].id}`)).toMatch(/^2\. Moth.*30 \(speed, flight\)/s);
    expect(await text("/characters/raw")).toMatch(/12345678 +2 +4 +85 +6 +30 +12345678002004085006030/);
    expect(await text("/characters/totals")).toMatch(/Total legs: 9\nTotal power: 190/);
  });
});

describe("changes", () => {
  test("empowering adds a power once, and the code follows", async () => {
    const { player, made } = await playerWith(ADA, MOTH, COG);
    const empower = (power) => player.post(`/characters/${made[1].id}/powers`, { power });
    expect(await ok(empower("Frost"))).toEqual({
      ...made[1],
      powers: ["speed", "flight", "frost"],
      power: 110,
      code: "12345678002004085006110",
    });
    expect(await empower("frost")).toMatchObject(
      problem(422, "invalid_request", /already has frost.*strength, invisibility or lightning/),
    );
    expect(await empower("fire")).toMatchObject(problem(422, "invalid_request", /^power: "fire"/));
  });

  test("six powers sent at once all go in", async () => {
    const { player, made, held } = await playerWith(ADA, MOTH, COG);
    const { powers } = cases.codes[2];
    await Promise.all(powers.map((power) => ok(player.post(`/characters/${made[0].id}/powers`, { power }))));
    expect((await held())[0]).toMatchObject({ powers, power: 315 });
  });

  test("an edit keeps the id and the other fields, and the code follows", async () => {
    const { player, made } = await playerWith(MOTH);
    const edit = (fields) => ok(player.patch(`/characters/${made[0].id}`, fields));
    expect(await edit({})).toEqual(made[0]);
    expect(await edit({ legs: 0 })).toEqual({ ...made[0], legs: 0, code: "12345678001004085000030" });
    expect(await edit({ ...ADA, powers: [] })).toMatchObject({ ...cases.codes[0], id: made[0].id, name: "Ada" });
  });

  test("deleting closes the reports, and frees the slot but not the id", async () => {
    const { player, made } = await playerWith(ADA, MOTH, COG);
    const gone = `/characters/${made[1].id}`;
    expect(await player.delete(gone)).toMatchObject({ status: 204, text: "" });
    expect(await player.delete(gone)).toMatchObject(problem(404, "not_found"));
    expect(await player.get("/characters")).toMatchObject(problem(409, "roster_incomplete"));
    const again = await ok(player.post("/characters", MOTH));
    expect(again.code).toBe(made[1].code);
    expect(again.id).not.toBe(made[1].id);
  });
});

describe("privacy", () => {
  test("only its maker can read or change a character", async () => {
    const { made, held } = await playerWith(ADA, MOTH, COG);
    const { player: other } = await playerWith(COG, COG, COG);
    const path = `/characters/${made[1].id}`;
    for (const [client, refusal] of [
      [other, problem(404, "not_found")],
      [caller(server.url), problem(401, "unauthenticated")],
    ]) {
      expect(await client.get(path)).toMatchObject(refusal);
      expect(await client.patch(path, { legs: 1 })).toMatchObject(refusal);
      expect(await client.post(`${path}/powers`, { power: "frost" })).toMatchObject(refusal);
      expect(await client.delete(path)).toMatchObject(refusal);
    }
    expect(await other.patch("/me", { avatar: made[1].id })).toMatchObject(problem(422, "invalid_request", /^avatar/));
    expect(await held()).toEqual(made);
  });

  test("an avatar shows others its portrait alone, until it is deleted", async () => {
    const { player, made } = await playerWith(MOTH);
    await ok(player.patch("/me", { avatar: made[0].id }));
    const match = await player.start({ game: "nim" });
    const seen = () => caller(server.url).get(`/matches/${match.id}`);
    const { body, text } = await seen();
    expect(body.seats[0].avatar).toEqual({ kind: "insect", legs: 6, powers: ["speed", "flight"] });
    expect(text).not.toContain(MOTH.studentId);
    await ok(player.delete(`/characters/${made[0].id}`));
    expect((await seen()).body.seats[0].avatar).toBeUndefined();
    expect((await ok(player.get("/me"))).avatar).toBeNull();
  });
});

describe("the decoder", () => {
  const decode = (code, headers) => caller(server.url).get(`/character-codes/${encodeURIComponent(code)}`, headers);

  test.each(cases.codes)("$code needs no token", async (example) => {
    expect(await ok(decode(example.code))).toMatchObject(example);
  });

  test("it takes grouped digits, and answers in text", async () => {
    expect(await ok(decode("12345678 002 004 085 006 030", TEXT))).toMatch(/Kind: +insect\nHealth: +85/);
  });

  test("it names the field that is out of range", async () => {
    expect(await decode("7001001001013000")).toMatchObject(problem(422, "invalid_request", /legs as 13/));
  });
});
