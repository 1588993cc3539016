import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { GameEvent, Seat } from "../core/games/game.ts";
import type { Ending } from "../core/match/ending.ts";
import type { Opposition, Status } from "../core/match/state.ts";

/** Of the request that made a row, if it had an Idempotency-Key: digests of the player with the key, and of the body. */
const requestColumns = { requestKey: text("request_key"), requestBody: text("request_body") };

export const players = sqliteTable("players", {
  id: text("id").primaryKey(),
  tokenHash: text("token_hash").notNull().unique(),
  name: text("name").notNull(),
  avatarId: text("avatar_id"),
  createdAt: integer("created_at").notNull(),
  bot: integer("bot", { mode: "boolean" }).notNull().default(false),
});

export const characters = sqliteTable(
  "characters",
  {
    id: text("id").primaryKey(),
    playerId: text("player_id").notNull(),
    slot: integer("slot").notNull(),
    studentId: text("student_id").notNull(),
    name: text("name").notNull(),
    kind: integer("kind").notNull(),
    health: integer("health").notNull(),
    legs: integer("legs").notNull(),
    power: integer("power").notNull(),
    ...requestColumns,
  },
  (table) => [
    uniqueIndex("characters_by_slot").on(table.playerId, table.slot),
    uniqueIndex("characters_by_request").on(table.requestKey).where(sql`request_key is not null`),
  ],
);

/** A move sets no indexed column, so it writes one row. */
export const matches = sqliteTable(
  "matches",
  {
    id: text("id").primaryKey(),
    game: text("game").notNull(),
    options: text("options", { mode: "json" }).notNull(),
    opposition: text("opposition").$type<Opposition>().notNull(),
    computerSeat: integer("computer_seat").$type<Seat>(),
    player0: text("player0"),
    player1: text("player1"),
    /** Only the Worker of release 0.2.0 uses these two, and their indexes and the players': see migration 0002. */
    untallied0: text("untallied0"),
    untallied1: text("untallied1"),
    /** Null once the second seat is taken. */
    invite: text("invite"),
    rematchOf: text("rematch_of"),
    rematchId: text("rematch_id"),
    seed: text("seed").notNull(),
    commitment: text("commitment").notNull(),
    secondsPerMove: integer("seconds_per_move"),
    /** Whether changes are announced to the match's Durable Object. */
    live: integer("live", { mode: "boolean" }).notNull(),
    createdAt: integer("created_at").notNull(),

    version: integer("version").notNull(),
    /** The tags of the latest writes, to tell whether one that reported an error took effect. */
    writes: text("writes").notNull(),
    status: text("status").$type<Status>().notNull(),
    deadline: integer("deadline"),
    plies: integer("plies").notNull(),
    ending: text("ending", { mode: "json" }).$type<Ending>(),
    winner: integer("winner").$type<Seat>(),
    reason: text("reason"),
    updatedAt: integer("updated_at").notNull(),
    logBytes: integer("log_bytes").notNull(),
    /** How much of the log has moved to `log_pages`. */
    pagedBytes: integer("paged_bytes").notNull(),
    events: text("events", { mode: "json" }).$type<GameEvent[]>().notNull(),
    state: text("state", { mode: "json" }).notNull(),
    /** The record's moves as JSON, each after a comma. What a move reads comes before it, so SQLite need not cross it. */
    log: text("log").notNull(),
    /** The player to whom a rematch is offered, until they take the seat. */
    invitee: text("invitee"),
    ...requestColumns,
  },
  (table) => [
    index("matches_of_player0").on(table.player0, table.createdAt, table.id).where(sql`player0 is not null`),
    index("matches_of_player1").on(table.player1, table.createdAt, table.id).where(sql`player1 is not null`),
    index("matches_untallied0").on(table.untallied0, table.createdAt, table.id).where(sql`untallied0 is not null`),
    index("matches_untallied1").on(table.untallied1, table.createdAt, table.id).where(sql`untallied1 is not null`),
    index("matches_unanswered").on(table.createdAt).where(sql`invite is not null`),
    index("matches_offered").on(table.invitee, table.createdAt).where(sql`invitee is not null`),
    uniqueIndex("matches_by_request").on(table.requestKey).where(sql`request_key is not null`),
  ],
);

/** A player's place in a match, by which their matches are found. Its migration makes it WITHOUT ROWID, to save a write. */
export const seats = sqliteTable(
  "seats",
  {
    playerId: text("player_id").notNull(),
    /** The match's. */
    createdAt: integer("created_at").notNull(),
    matchId: text("match_id").notNull(),
    seat: integer("seat").$type<Seat>().notNull(),
    /** The match has ended, and its result has been counted. */
    settled: integer("settled", { mode: "boolean" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.createdAt, table.matchId] }),
    index("seats_open").on(table.playerId, table.createdAt, table.matchId).where(sql`settled = 0`),
  ],
);

/** The earlier parts of a very long log. SQLite rewrites a whole row at each change, so the row's own log stays short. */
export const logPages = sqliteTable(
  "log_pages",
  {
    matchId: text("match_id").notNull(),
    firstByte: integer("first_byte").notNull(),
    log: text("log").notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.firstByte] })],
);

export const tallies = sqliteTable(
  "tallies",
  {
    playerId: text("player_id").notNull(),
    game: text("game").notNull(),
    opposition: text("opposition").$type<Opposition>().notNull(),
    wins: integer("wins").notNull(),
    losses: integer("losses").notNull(),
    draws: integer("draws").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game, table.opposition] })],
);
