ALTER TABLE `characters` ADD `request_key` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `request_body` text;--> statement-breakpoint
CREATE UNIQUE INDEX `characters_by_request` ON `characters` (`request_key`) WHERE request_key is not null;--> statement-breakpoint
ALTER TABLE `matches` ADD `invitee` text;--> statement-breakpoint
ALTER TABLE `matches` ADD `request_key` text;--> statement-breakpoint
ALTER TABLE `matches` ADD `request_body` text;--> statement-breakpoint
CREATE INDEX `matches_offered` ON `matches` (`invitee`,`created_at`) WHERE invitee is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `matches_by_request` ON `matches` (`request_key`) WHERE request_key is not null;--> statement-breakpoint
-- What a request made for a player who was deleted while it ran is dealt with as the deletion would have.
DELETE FROM `characters` WHERE `player_id` NOT IN (SELECT `id` FROM `players`);--> statement-breakpoint
DELETE FROM `tallies` WHERE `player_id` NOT IN (SELECT `id` FROM `players`);--> statement-breakpoint
DELETE FROM `matches` WHERE NOT EXISTS (SELECT 1 FROM `players` p WHERE p.`id` IN (`player0`, `player1`));--> statement-breakpoint
DELETE FROM `log_pages` WHERE `match_id` NOT IN (SELECT `id` FROM `matches`);--> statement-breakpoint
UPDATE `matches` SET
	`status` = 'finished', `deadline` = NULL, `reason` = 'resigned', `version` = `version` + 1,
	`winner` = `player1` IN (SELECT `id` FROM `players`),
	`ending` = json_object('type', 'resigned', 'seat', `player0` IN (SELECT `id` FROM `players`)),
	`events` = json_array(json_object('type', 'resigned', 'seat', `player0` IN (SELECT `id` FROM `players`)))
WHERE `status` = 'playing' AND `opposition` = 'friend'
	AND (`player0` NOT IN (SELECT `id` FROM `players`) OR `player1` NOT IN (SELECT `id` FROM `players`));--> statement-breakpoint
UPDATE `matches` SET `player0` = NULL, `untallied0` = NULL WHERE `player0` NOT IN (SELECT `id` FROM `players`);--> statement-breakpoint
UPDATE `matches` SET `player1` = NULL, `untallied1` = NULL WHERE `player1` NOT IN (SELECT `id` FROM `players`);--> statement-breakpoint
-- A rematch that is already on offer. Sides swap, so its open seat is for whoever had the other one.
UPDATE `matches` SET `invitee` = (
	SELECT iif(`matches`.`player0` IS NULL, earlier.`player1`, earlier.`player0`)
	FROM `matches` earlier WHERE earlier.`id` = `matches`.`rematch_of`)
WHERE `status` = 'waiting' AND `rematch_of` IS NOT NULL;
