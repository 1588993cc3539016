CREATE TABLE `characters` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`slot` integer NOT NULL,
	`student_id` text NOT NULL,
	`name` text NOT NULL,
	`kind` integer NOT NULL,
	`health` integer NOT NULL,
	`legs` integer NOT NULL,
	`power` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `characters_by_slot` ON `characters` (`player_id`,`slot`);--> statement-breakpoint
CREATE TABLE `log_pages` (
	`match_id` text NOT NULL,
	`first_byte` integer NOT NULL,
	`log` text NOT NULL,
	PRIMARY KEY(`match_id`, `first_byte`)
);
--> statement-breakpoint
CREATE TABLE `matches` (
	`id` text PRIMARY KEY NOT NULL,
	`game` text NOT NULL,
	`options` text NOT NULL,
	`opposition` text NOT NULL,
	`computer_seat` integer,
	`player0` text,
	`player1` text,
	`untallied0` text,
	`untallied1` text,
	`invite` text,
	`rematch_of` text,
	`rematch_id` text,
	`seed` text NOT NULL,
	`commitment` text NOT NULL,
	`seconds_per_move` integer,
	`live` integer NOT NULL,
	`created_at` integer NOT NULL,
	`version` integer NOT NULL,
	`writes` text NOT NULL,
	`status` text NOT NULL,
	`deadline` integer,
	`plies` integer NOT NULL,
	`ending` text,
	`winner` integer,
	`reason` text,
	`updated_at` integer NOT NULL,
	`log_bytes` integer NOT NULL,
	`paged_bytes` integer NOT NULL,
	`events` text NOT NULL,
	`state` text NOT NULL,
	`log` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `matches_of_player0` ON `matches` (`player0`,`created_at`,`id`) WHERE player0 is not null;--> statement-breakpoint
CREATE INDEX `matches_of_player1` ON `matches` (`player1`,`created_at`,`id`) WHERE player1 is not null;--> statement-breakpoint
CREATE INDEX `matches_untallied0` ON `matches` (`untallied0`,`created_at`,`id`) WHERE untallied0 is not null;--> statement-breakpoint
CREATE INDEX `matches_untallied1` ON `matches` (`untallied1`,`created_at`,`id`) WHERE untallied1 is not null;--> statement-breakpoint
CREATE INDEX `matches_unanswered` ON `matches` (`created_at`) WHERE invite is not null;--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`name` text NOT NULL,
	`avatar_id` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_token_hash_unique` ON `players` (`token_hash`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`opposition` text NOT NULL,
	`wins` integer NOT NULL,
	`losses` integer NOT NULL,
	`draws` integer NOT NULL,
	PRIMARY KEY(`player_id`, `game`, `opposition`)
);
