CREATE TABLE `entrants` (
	`tournament_id` text NOT NULL,
	`player_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`reference` text,
	`bot` integer NOT NULL,
	`level` text,
	`status` text NOT NULL,
	`joined_at` integer NOT NULL,
	PRIMARY KEY(`tournament_id`, `player_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `entrants_by_name` ON `entrants` (`tournament_id`,`name_key`);--> statement-breakpoint
CREATE INDEX `entrants_by_player` ON `entrants` (`player_id`,`joined_at`);--> statement-breakpoint
CREATE TABLE `stages` (
	`tournament_id` text NOT NULL,
	`number` integer NOT NULL,
	`prefix` text NOT NULL,
	`boards` text NOT NULL,
	`bye` integer,
	`results` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`organiser` text,
	`invite` text NOT NULL,
	`code` text,
	`game` text NOT NULL,
	`options` text NOT NULL,
	`seconds_per_move` integer NOT NULL,
	`format` text NOT NULL,
	`rounds` integer,
	`games_each` integer NOT NULL,
	`created_at` integer NOT NULL,
	`request_key` text,
	`request_body` text,
	`version` integer NOT NULL,
	`status` text NOT NULL,
	`stage_count` integer NOT NULL,
	`deadline` integer,
	`lineup` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_by_code` ON `tournaments` (`code`) WHERE code is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_by_request` ON `tournaments` (`request_key`) WHERE request_key is not null;--> statement-breakpoint
CREATE INDEX `tournaments_by_organiser` ON `tournaments` (`organiser`,`created_at`);--> statement-breakpoint
CREATE INDEX `tournaments_unfinished` ON `tournaments` (`status`,`created_at`) WHERE code is not null;--> statement-breakpoint
ALTER TABLE `matches` ADD `belongs_to` text;--> statement-breakpoint
ALTER TABLE `matches` ADD `followed` integer DEFAULT false NOT NULL;