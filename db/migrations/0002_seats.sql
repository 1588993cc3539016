CREATE TABLE `seats` (
	`player_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`match_id` text NOT NULL,
	`seat` integer NOT NULL,
	`settled` integer NOT NULL,
	PRIMARY KEY(`player_id`, `created_at`, `match_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `seats_open` ON `seats` (`player_id`,`created_at`,`match_id`) WHERE settled = 0;--> statement-breakpoint
ALTER TABLE `players` ADD `bot` integer DEFAULT false NOT NULL;--> statement-breakpoint
INSERT INTO `seats`
SELECT `player0`, `created_at`, `id`, 0, `status` = 'finished' AND `untallied0` IS NULL FROM `matches` WHERE `player0` IS NOT NULL
UNION ALL
SELECT `player1`, `created_at`, `id`, 1, `status` = 'finished' AND `untallied1` IS NULL FROM `matches` WHERE `player1` IS NOT NULL;--> statement-breakpoint
-- The Worker of an earlier release runs on until the deploy is done, and knows nothing of seats. These triggers seat and
-- settle for it. Later Workers do both themselves and leave them nothing to do, so a later migration may drop them,
-- along with the untallied columns and the indexes of matches by player. Each is on one line, as the remote D1 API can
-- split a longer one.
CREATE TRIGGER bridge_ended AFTER UPDATE OF status ON matches WHEN new.status = 'finished' BEGIN INSERT INTO tallies SELECT player_id, new.game, new.opposition, new.winner IS seat, NOT (new.winner IS seat OR new.reason IN ('draw', 'abandoned', 'move_limit', 'size_limit')), new.reason IN ('draw', 'abandoned', 'move_limit', 'size_limit') FROM seats WHERE player_id IN (new.player0, new.player1) AND created_at = new.created_at AND match_id = new.id AND settled = 0 AND new.reason != 'cancelled' ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws; UPDATE seats SET settled = 1 WHERE player_id IN (new.player0, new.player1) AND created_at = new.created_at AND match_id = new.id AND settled = 0; UPDATE matches SET untallied0 = NULL, untallied1 = NULL WHERE id = new.id AND coalesce(new.untallied0, new.untallied1) IS NOT NULL; END;
--> statement-breakpoint
CREATE TRIGGER bridge_opened AFTER INSERT ON matches WHEN coalesce(new.untallied0, new.untallied1) IS NOT NULL BEGIN INSERT OR IGNORE INTO seats SELECT value, new.created_at, new.id, key, 0 FROM json_each(json_array(new.player0, new.player1)) WHERE value IS NOT NULL; UPDATE matches SET status = status WHERE id = new.id AND status = 'finished'; END;
--> statement-breakpoint
CREATE TRIGGER bridge_joined AFTER UPDATE OF untallied0, untallied1 ON matches WHEN old.invite IS NOT NULL AND new.invite IS NULL BEGIN INSERT OR IGNORE INTO seats SELECT value, new.created_at, new.id, key, 0 FROM json_each(json_array(new.player0, new.player1)) WHERE value IS NOT NULL; END;
--> statement-breakpoint
CREATE TRIGGER bridge_match_deleted AFTER DELETE ON matches BEGIN DELETE FROM seats WHERE player_id IN (old.player0, old.player1) AND created_at = old.created_at AND match_id = old.id; END;
--> statement-breakpoint
CREATE TRIGGER bridge_player_deleted AFTER DELETE ON players BEGIN DELETE FROM seats WHERE player_id = old.id; END;
--> statement-breakpoint
-- The results that were still to be counted, by way of bridge_ended.
UPDATE `matches` SET `status` = `status` WHERE `status` = 'finished' AND coalesce(`untallied0`, `untallied1`) IS NOT NULL;
