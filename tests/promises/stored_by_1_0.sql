-- A database as release 1.0 wrote it. Never edit it: it stands for those in use.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE answers (
	code TEXT NOT NULL,
	platform TEXT NOT NULL,
	chat_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	"view" TEXT NOT NULL,
	puzzle TEXT NOT NULL,
	number INTEGER NOT NULL,
	path TEXT NOT NULL,
	caption TEXT NOT NULL,
	screenshot TEXT NOT NULL,
	corrections TEXT NOT NULL,
	file_id TEXT NOT NULL,
	fingerprint TEXT NOT NULL,
	listed BOOLEAN NOT NULL,
	asked_in TEXT NOT NULL,
	made_at DOUBLE NOT NULL,
	used_at DOUBLE NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "answers" VALUES('z3m3vkfk93d3','telegram','1001','1001','hint','S....
.#...
...#.
.....',3,'0 0 →→↓→↑→↓↓↓←←↑←↓←↑↑','The first 3 moves of 17, from row 1, column 1:
→2 ↓1','','','photo-1_________________________________________________________________________','8ced7e6db33316ca9d9ff97e7b10ddd9',1,'1',1.79817911656117963795e+09,1.79817911656117963795e+09);
INSERT INTO "answers" VALUES('h55cjhg946jz','telegram','1001','1001','solution','S....
.#...
...#.
.....',0,'0 0 →→↓→↑→↓↓↓←←↑←↓←↑↑','Solved! 18 cells, from row 1, column 1:
→2 ↓1 →1 ↑1 →1 ↓3 ←2 ↑1 ←1 ↓1 ←1 ↑2','photo-5_________________________________________________________________________','','','825a510e516e5af37757e5f9a99f2c14',1,'3',1.7981791168619482517e+09,1.7981791168619482517e+09);
INSERT INTO "answers" VALUES('h6436gbb3kpu','telegram','1001','1001','route','size 12 start 1 die 6 overshoot stay 3:9 11:2',0,'','The fewest is 2 rolls: 2 3
🎲2  1 → 3 🪜 9
🎲3  9 → 12
3 sequences are this short. The chance of rolling one is 1 in 12.
Rules: 12 squares, start on 1, a 6-sided die, a roll past the end does not move.','','','photo-7_________________________________________________________________________','bb1fbde936b84a91283a0d30a823e48e',1,'5',1.79817911692404532432e+09,1.79817911692404532432e+09);
CREATE TABLE chats (
	platform TEXT NOT NULL,
	chat_id TEXT NOT NULL,
	language TEXT NOT NULL,
	PRIMARY KEY (platform, chat_id)
);
INSERT INTO "chats" VALUES('telegram','1002','zh_CN');
CREATE TABLE events (
	game_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	kind TEXT NOT NULL,
	player INTEGER NOT NULL,
	roll INTEGER NOT NULL,
	cause TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (game_id, number),
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,0,'seated',0,0,'telegram:500004:3:1798179116',1.79817911700374865528e+09);
INSERT INTO "events" VALUES(1,1,'opened',0,2,'telegram:500004:3:1798179116',1.79817911700374865528e+09);
INSERT INTO "events" VALUES(1,2,'seated',1,0,'telegram:500005:5:1798179117',1.7981791170482196808e+09);
INSERT INTO "events" VALUES(1,3,'opened',1,1,'telegram:500005:5:1798179117',1.7981791170482196808e+09);
INSERT INTO "events" VALUES(1,4,'rolled',0,3,'telegram:500006:7:1798179117',1.79817911708510470391e+09);
INSERT INTO "events" VALUES(2,0,'seated',0,0,'telegram:500008:11:1798179117',1.79817911714756631848e+09);
INSERT INTO "events" VALUES(2,1,'opened',0,2,'telegram:500008:11:1798179117',1.79817911714756631848e+09);
INSERT INTO "events" VALUES(2,2,'seated',1,0,'telegram:500009:13:1798179117',1.79817911717514634139e+09);
INSERT INTO "events" VALUES(2,3,'opened',1,4,'telegram:500009:13:1798179117',1.79817911717514634139e+09);
CREATE TABLE follow_ups (
	platform TEXT NOT NULL,
	chat_id TEXT NOT NULL,
	message_id TEXT NOT NULL,
	follow_up TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (platform, chat_id, message_id)
);
INSERT INTO "follow_ups" VALUES('telegram','1001','2','correct:z3m3vkfk93d3:0:0',1.79817911671154355996e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','4','correct:h55cjhg946jz:0:0',1.79817911687288069719e+09);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	platform TEXT NOT NULL,
	chat_id TEXT NOT NULL,
	topic TEXT NOT NULL,
	live BOOLEAN,
	board TEXT NOT NULL,
	six_again BOOLEAN NOT NULL,
	clock BOOLEAN NOT NULL,
	starter_id TEXT NOT NULL,
	cause TEXT NOT NULL,
	active_at DOUBLE NOT NULL,
	shown INTEGER NOT NULL,
	message_id TEXT NOT NULL,
	noticed_turn INTEGER NOT NULL,
	finished BOOLEAN NOT NULL,
	winner INTEGER
);
INSERT INTO "games" VALUES(1,'telegram','-1003','',NULL,'size 12 start 1 die 6 overshoot stay 3:9',1,1,'1001','telegram:500003:1:1798179116',1.79817911708510470391e+09,5,'8',-1,1,0);
INSERT INTO "games" VALUES(2,'telegram','-1003','',1,'size 12 start 1 die 6 overshoot stay 3:9',0,0,'1001','telegram:500007:9:1798179117',1.79817911717514634139e+09,4,'14',-1,0,NULL);
CREATE TABLE players (
	game_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	user_id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (game_id, number),
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,0,'1001','Player One');
INSERT INTO "players" VALUES(1,1,'1002','Player Two');
INSERT INTO "players" VALUES(2,0,'1001','Player One');
INSERT INTO "players" VALUES(2,1,'1002','Player Two');
CREATE TABLE updates (
	id TEXT NOT NULL,
	sequence BIGINT NOT NULL,
	payload TEXT,
	held_until DOUBLE,
	attempts INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "updates" VALUES('500000:1:1798179114',500000,NULL,NULL,1,1.79817911414622139936e+09);
CREATE INDEX ix_games_cause ON games (cause);
CREATE UNIQUE INDEX one_live_game ON games (platform, chat_id, topic, live);
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_events_cause ON events (cause);
CREATE INDEX answers_by_user ON answers (platform, user_id, made_at);
CREATE INDEX ix_answers_fingerprint ON answers (fingerprint);
CREATE INDEX ix_updates_held_until ON updates (held_until);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
