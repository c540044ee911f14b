-- A database as release 1.1 wrote it. Never edit it: it stands for those in use.
BEGIN TRANSACTION;
CREATE TABLE alarms (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	"key" TEXT, 
	action TEXT NOT NULL, 
	due DOUBLE NOT NULL, 
	language TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	user_id TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "alarms" VALUES('5b654f3b43704c44ab97adaa692b433c','telegram','-1003','','game','remind::2:3',1.79868543393775558473e+09,'en',0,'',0);
INSERT INTO "alarms" VALUES('8f4ece84324e44a79b12b9c81cbf5f6d','telegram','-1004','','daily','daily::0:0',1798707600.0,'en',0,'',0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
	used_at DOUBLE NOT NULL, kind TEXT DEFAULT 'fill' NOT NULL, reading TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "answers" VALUES('p6q3n4yc5vk5','telegram','1005','1005','hint','S....
.#...
...#.
.....',3,'0 0 →→↓→↑→↓↓↓←←↑←↓←↑↑','提示：从第 1 行第 1 列出发的前 4 格（共 18 格）。','','','photo-1_________________________________________________________________________','8ced7e6db33316ca9d9ff97e7b10ddd9',1,'3',1.79868539668553090093e+09,1.79868539668553090093e+09,'fill','');
INSERT INTO "answers" VALUES('h6gdg4j3bmhq','telegram','1001','1001','hint','S....
.#...
...#.
.....',3,'0 0 →→↓→↑→↓↓↓←←↑←↓←↑↑','Hint: the first 4 cells of 18, from row 1, column 1.','','','photo-1_________________________________________________________________________','8ced7e6db33316ca9d9ff97e7b10ddd9',1,'3',1.79868539697838187218e+09,1.79868539697838187218e+09,'fill','');
INSERT INTO "answers" VALUES('k7dznynhdhq3','telegram','1001','1001','solution','S....
.#...
...#.
.....',0,'0 0 →→↓→↑→↓↓↓←←↑←↓←↑↑','Solved! 18 cells, from row 1, column 1.','photo-5_________________________________________________________________________','','','825a510e516e5af37757e5f9a99f2c14',1,'5',1798685397.65451,1798685397.65451,'fill','{"box":[53.67981482267323,343.70578690218707,652.8521925757293,822.213078396759]}');
INSERT INTO "answers" VALUES('y5mf2u7fkk3g','telegram','1001','1001','solution','.....
.#...
...#.
.....',0,'','Which cell is the start?','photo-10________________________________________________________________________','','','2ba543575c6fb52ddb2de39b677056c4',0,'7',1.79868539828777289392e+09,1.79868539828777289392e+09,'fill','{"unsettled":true,"choices":[".....\n.#...\n...#.\n....."],"box":[53.54630412786878,343.6832044770481,652.7571897873224,821.886489628998]}');
INSERT INTO "answers" VALUES('b3bypbkv6f4k','telegram','1001','1001','solution','S...
....
....',0,'0 0 →→→↓←←←↓→→→','Solved! 12 cells, from row 1, column 1.','photo-15________________________________________________________________________','','','cb0189417ef72ff33f7eec0e954788f6',1,'9',1.79868539862077450749e+09,1.79868539870873117448e+09,'fill','{"box":[53.94551860023536,343.8115223568528,532.4226093810584,701.6527977864644]}');
INSERT INTO "answers" VALUES('u3a5ytcbwfty','telegram','1001','1001','solution','S...
....
....',0,'0 0 →→→↓←←←↓→→→','This is how I read it. To put a cell right, tap its row.
Or just tell me, row first, like this: hole 2,2 · open 4,5 · start 3,2 · 7x6','photo-15________________________________________________________________________','','','cb0189417ef72ff33f7eec0e954788f6',0,'',1.79868539874964666371e+09,1.79868540126169705389e+09,'fill','{"box":[53.94551860023536,343.8115223568528,532.4226093810584,701.6527977864644]}');
INSERT INTO "answers" VALUES('m8jrp4za9guj','telegram','1001','1001','solution','...
...
...
numbers 1,1 3,3 2,2',0,'0 0 →→↓↓←←↑→','Solved! 9 cells, from row 1, column 1.','','','photo-20________________________________________________________________________','20e861ea0f13afe49e9a5f1503dab4c5',1,'12',1.79868540150203967088e+09,1.79868540150203967088e+09,'fill','');
INSERT INTO "answers" VALUES('u94d639a8jv3','telegram','1001','1001','solution','S.#
.##
#..',0,'','There is no solution. The cells marked ✕ are cut off from the rest.','','','photo-21________________________________________________________________________','778d1907dc1325f5600fc23610f05a11',1,'14',1.79868540162745070456e+09,1.79868540162745070456e+09,'fill','');
INSERT INTO "answers" VALUES('f83akb9cjvgd','telegram','1001','1001','route','size 12 start 1 die 6 overshoot stay 3:9',0,'','The fastest win takes 2 rolls: 2 3
🎲2  1 → 3 🪜 9
🎲3  9 → 12
There are 3 ways to win that fast. It happens in 1 game in 12.
Rules: 12 squares, start on 1, a 6-sided die, an exact roll to finish.','','','photo-22________________________________________________________________________','08aca286fa665a1f213687c51557afc2',1,'18',1.79868540196827888491e+09,1.79868540196827888491e+09,'snakes','');
INSERT INTO "answers" VALUES('t69g4k5bmu6k','telegram','1001','1001','solution','S..
...
...',0,'0 0 →→↓←←↓→→','Solved! 9 cells, from row 1, column 1.','','','photo-23________________________________________________________________________','5d655c4b6042961e92ab480fd3740dab',1,'20',1798685402.10575,1.79868540219669699672e+09,'fill','');
INSERT INTO "answers" VALUES('n4ru3dgkcy7d','telegram','1001','1001','challenge','S..
...
...',0,'0 0 →→↓←←↓→→','A challenge: can you draw one line through every cell?
If you solve it, its sender will be told your name and how you did.','','','photo-24________________________________________________________________________','ffad36790dda2c0fbb14332f0526c713',1,'',1.79868540227349090572e+09,1.79868540227349090572e+09,'fill','');
INSERT INTO "answers" VALUES('f87t2cgfcu54','telegram','','1001','solution','S..
...',0,'0 0 →→↓←←','Solved! 6 cells, from row 1, column 1.
→2 ↓1 ←2','','','','6be5285777f4f55b2f6251ada7c2b9ae',0,'inline S../...',1.79868540256147360799e+09,1.79868540256147360799e+09,'fill','');
CREATE TABLE attempt_causes (
	cause TEXT NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	PRIMARY KEY (cause), 
	FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE
);
INSERT INTO "attempt_causes" VALUES('telegram:500026:1:1798685405',1);
INSERT INTO "attempt_causes" VALUES('telegram:1002:3',1);
INSERT INTO "attempt_causes" VALUES('telegram:500028:23:1798685406',2);
INSERT INTO "attempt_causes" VALUES('telegram:500029:1011:None',2);
CREATE TABLE attempts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	level_code TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	line TEXT NOT NULL, 
	hints INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	started_at DOUBLE, 
	finished_at DOUBLE, 
	active_at DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	shown INTEGER NOT NULL, 
	chat_id TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	told BOOLEAN NOT NULL, 
	FOREIGN KEY(level_code) REFERENCES levels (code) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,'u2fdtj56v8an','telegram','1002','','2 1 ←↑→↑→↓→↑→↓→↑→↓→↓←↓←←←←←↓←↓→→↑→→→→→↓←←↓',0,0,1.79868540588976693153e+09,1.79868541108223485951e+09,1.79868541108223485951e+09,2,2,'1002','4',0);
INSERT INTO "attempts" VALUES(2,'y6fuc7qcpukh','telegram','1001','','2 1 ←↑→→',1,0,1.79868541155375289914e+09,NULL,1.79868541167081022261e+09,2,2,'1001','24',0);
CREATE TABLE bots (
	platform TEXT NOT NULL, 
	bot_id TEXT NOT NULL, 
	PRIMARY KEY (platform)
);
INSERT INTO "bots" VALUES('telegram','7000000001');
CREATE TABLE chats (
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	PRIMARY KEY (platform, chat_id)
);
INSERT INTO "chats" VALUES('telegram','1005','zh_CN');
CREATE TABLE counts (
	day INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	labels TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	PRIMARY KEY (day, name, labels)
);
CREATE TABLE entrants (
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	entered_at DOUBLE NOT NULL, 
	PRIMARY KEY (platform, chat_id, user_id)
);
INSERT INTO "entrants" VALUES('telegram','-1004','1002','Player Two',1.79868540582124304769e+09);
CREATE TABLE events (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	player INTEGER NOT NULL, 
	roll INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	at DOUBLE NOT NULL, other_die INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,0,'seated',0,0,'telegram:500018:3:1798685402',1.79868540293352484706e+09,0);
INSERT INTO "events" VALUES(1,1,'opened',0,2,'telegram:500018:3:1798685402',1.79868540293352484706e+09,0);
INSERT INTO "events" VALUES(1,2,'seated',1,0,'telegram:500019:5:1798685403',1.79868540308638596536e+09,0);
INSERT INTO "events" VALUES(1,3,'opened',1,1,'telegram:500019:5:1798685403',1.79868540308638596536e+09,0);
INSERT INTO "events" VALUES(1,4,'rolled',0,6,'telegram:500020:7:1798685403',1.79868540329395389552e+09,0);
INSERT INTO "events" VALUES(2,0,'seated',0,0,'telegram:500022:11:1798685403',1.79868540378664231293e+09,0);
INSERT INTO "events" VALUES(2,1,'opened',0,2,'telegram:500022:11:1798685403',1.79868540378664231293e+09,0);
INSERT INTO "events" VALUES(2,2,'seated',1,0,'telegram:500023:13:1798685403',1.79868540392806792256e+09,0);
INSERT INTO "events" VALUES(2,3,'opened',1,4,'telegram:500023:13:1798685403',1.79868540392806792256e+09,0);
CREATE TABLE follow_ups (
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	follow_up TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (platform, chat_id, message_id)
);
INSERT INTO "follow_ups" VALUES('telegram','1005','4','correct:p6q3n4yc5vk5:0:0',1.79868539681909513474e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','4','correct:h6gdg4j3bmhq:0:0',1.79868539722022557263e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','6','correct:k7dznynhdhq3:0:0',1.79868539769011664391e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','8','asked:y5mf2u7fkk3g:0:0',1.79868539830246353151e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','10','correct:b3bypbkv6f4k:0:0',1.79868539864621567727e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','11','asked:u3a5ytcbwfty:0:0',1.79868540134499478337e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','13','correct:m8jrp4za9guj:0:0',1.79868540155696153637e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','15','correct:u94d639a8jv3:0:0',1.79868540170154118541e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','17','snakes::0:0',1.7986854017634243965e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','19','amend:f83akb9cjvgd:0:0',1.79868540202192544932e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','21','correct:t69g4k5bmu6k:0:0',1.79868540216537189479e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','22','challenged:n4ru3dgkcy7d:0:0',1.79868540230986523626e+09);
INSERT INTO "follow_ups" VALUES('telegram','-1004','4','posted:p63nq6aqnak5:0:0',1.79868540629900360103e+09);
INSERT INTO "follow_ups" VALUES('telegram','1002','2','moves::1:0',1.79868540598934125904e+09);
INSERT INTO "follow_ups" VALUES('telegram','1001','24','moves::2:0',1.79868540672935843462e+09);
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
, bump BOOLEAN DEFAULT 0 NOT NULL, checkpoint TEXT DEFAULT '' NOT NULL, checkpoint_at INTEGER DEFAULT '0' NOT NULL, first_board TEXT DEFAULT '' NOT NULL, reminded INTEGER DEFAULT '0' NOT NULL);
INSERT INTO "games" VALUES(1,'telegram','-1003','',NULL,'size 12 start 1 die 6 overshoot win 3:9',0,1,'1001','telegram:500017:1:1798685402',1.79868540329395389552e+09,5,'8',-1,1,0,0,'',0,'size 12 start 1 die 6 overshoot win 3:9',0);
INSERT INTO "games" VALUES(2,'telegram','-1003','',1,'size 30 start 1 die 6 overshoot stay 3:22 27:1',1,1,'1001','telegram:500021:9:1798685403',1.79868540392806792256e+09,4,'14',-1,0,NULL,1,'',0,'size 30 start 1 die 6 overshoot stay 3:22 27:1',0);
CREATE TABLE levels (
	code TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solution TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	day INTEGER, 
	language TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "levels" VALUES('n4ru3dgkcy7d','S..
...
...','0 0 →→↓←←↓→→','','',NULL,'en',1.79868540222577500339e+09);
INSERT INTO "levels" VALUES('u2fdtj56v8an','#......#
........
.S####..
#......#
........
...##...
#####.##','2 1 ←↑→↑→↓→↑→↓→↑→↓→↓←↓←←←←←↓←↓→→↑→→→→→↓←←↓','medium','',20818,'',1.7986854045381045342e+09);
INSERT INTO "levels" VALUES('y6fuc7qcpukh','###.####
........
.S.##...
#..##..#
........
........','2 1 ←↑→→↓↓←↓←↓→→↑→↓→↑→↓→→↑←↑←↑→→↑←←←←↑','easy','7',NULL,'',1.79868541152560496325e+09);
CREATE TABLE moved_chats (
	platform TEXT NOT NULL, 
	old_id TEXT NOT NULL, 
	new_id TEXT NOT NULL, 
	PRIMARY KEY (platform, old_id)
);
CREATE TABLE players (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, left_chat BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,0,'1001','Player One',0);
INSERT INTO "players" VALUES(1,1,'1002','Player Two',0);
INSERT INTO "players" VALUES(2,0,'1001','Player One',0);
INSERT INTO "players" VALUES(2,1,'1002','Player Two',0);
CREATE TABLE posts (
	code TEXT NOT NULL, 
	level_code TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	language TEXT NOT NULL, 
	editable BOOLEAN NOT NULL, 
	message_id TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(level_code) REFERENCES levels (code) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES('p63nq6aqnak5','u2fdtj56v8an','telegram','-1004','','en',1,'4',1.79868540455368828775e+09);
CREATE TABLE preferences (
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	hints_first BOOLEAN NOT NULL, 
	PRIMARY KEY (platform, user_id)
);
CREATE TABLE schedules (
	platform TEXT NOT NULL, 
	chat_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	minute INTEGER NOT NULL, 
	zone TEXT NOT NULL, 
	posted_on TEXT NOT NULL, 
	PRIMARY KEY (platform, chat_id, topic)
);
INSERT INTO "schedules" VALUES('telegram','-1004','',540,'Europe/London','');
CREATE TABLE sent_pictures (
	fingerprint TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (fingerprint)
);
CREATE TABLE streaks (
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	first_day INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	PRIMARY KEY (platform, user_id, first_day)
);
INSERT INTO "streaks" VALUES('telegram','1002',20818,20818);
CREATE TABLE updates (
	id TEXT NOT NULL, 
	sequence BIGINT NOT NULL, 
	payload TEXT, 
	held_until DOUBLE, 
	attempts INTEGER NOT NULL, 
	at DOUBLE NOT NULL, platform TEXT DEFAULT 'telegram' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "updates" VALUES('500000:1:1798685396',500000,NULL,NULL,1,1.79868539642027378084e+09,'telegram');
INSERT INTO "updates" VALUES('500001:3:1798685396',500001,NULL,NULL,1,1.79868539651450896257e+09,'telegram');
INSERT INTO "updates" VALUES('500002:1:1798685396',500002,NULL,NULL,1,1.79868539679386949536e+09,'telegram');
INSERT INTO "updates" VALUES('500003:3:1798685396',500003,NULL,NULL,1,1.79868539687540173526e+09,'telegram');
INSERT INTO "updates" VALUES('500004:5:1798685397',500004,NULL,NULL,1,1.79868539722061777114e+09,'telegram');
INSERT INTO "updates" VALUES('500005:7:1798685397',500005,NULL,NULL,1,1.7986853979268283844e+09,'telegram');
INSERT INTO "updates" VALUES('500006:9:1798685398',500006,NULL,NULL,1,1.79868539847905230524e+09,'telegram');
INSERT INTO "updates" VALUES('500007:1006:None',500007,NULL,NULL,1,1.79868539865390181546e+09,'telegram');
INSERT INTO "updates" VALUES('500008:1007:None',500008,NULL,NULL,1,1.79868539997549819944e+09,'telegram');
INSERT INTO "updates" VALUES('500009:1008:None',500009,NULL,NULL,1,1.79868540122426223758e+09,'telegram');
INSERT INTO "updates" VALUES('500010:12:1798685401',500010,NULL,NULL,1,1.79868540136619162565e+09,'telegram');
INSERT INTO "updates" VALUES('500011:14:1798685401',500011,NULL,NULL,1,1.79868540155748558046e+09,'telegram');
INSERT INTO "updates" VALUES('500012:16:1798685401',500012,NULL,NULL,1,1.79868540168650555607e+09,'telegram');
INSERT INTO "updates" VALUES('500013:18:1798685401',500013,NULL,NULL,1,1.79868540176393508912e+09,'telegram');
INSERT INTO "updates" VALUES('500014:20:1798685402',500014,NULL,NULL,1,1.79868540202236247061e+09,'telegram');
INSERT INTO "updates" VALUES('500015:1009:None',500015,NULL,NULL,1,1.79868540215635728833e+09,'telegram');
INSERT INTO "updates" VALUES('500016:1010:None',500016,NULL,NULL,1,1.79868540231245517728e+09,'telegram');
INSERT INTO "updates" VALUES('500017:1:1798685402',500017,NULL,NULL,1,1.7986854025764563084e+09,'telegram');
INSERT INTO "updates" VALUES('500018:3:1798685402',500018,NULL,NULL,1,1.79868540287490320207e+09,'telegram');
INSERT INTO "updates" VALUES('500019:5:1798685403',500019,NULL,NULL,1,1.79868540302896976466e+09,'telegram');
INSERT INTO "updates" VALUES('500020:7:1798685403',500020,NULL,NULL,1,1.79868540323094749456e+09,'telegram');
INSERT INTO "updates" VALUES('500021:9:1798685403',500021,NULL,NULL,1,1.79868540351029658312e+09,'telegram');
INSERT INTO "updates" VALUES('500022:11:1798685403',500022,NULL,NULL,1,1.798685403757499218e+09,'telegram');
INSERT INTO "updates" VALUES('500023:13:1798685403',500023,NULL,NULL,1,1.79868540387811303143e+09,'telegram');
INSERT INTO "updates" VALUES('500024:1:1798685404',500024,NULL,NULL,1,1.79868540403092169767e+09,'telegram');
INSERT INTO "updates" VALUES('500025:3:1798685404',500025,NULL,NULL,1,1.79868540445701694486e+09,'telegram');
INSERT INTO "updates" VALUES('500026:1:1798685405',500026,NULL,NULL,1,1.79868540575842046731e+09,'telegram');
INSERT INTO "updates" VALUES('500027:3:1798685405',500027,NULL,NULL,1,1.79868540598985648159e+09,'telegram');
INSERT INTO "updates" VALUES('500028:23:1798685406',500028,NULL,NULL,1,1.79868540626037168501e+09,'telegram');
INSERT INTO "updates" VALUES('500029:1011:None',500029,NULL,NULL,1,1.79868540662534499166e+09,'telegram');
CREATE INDEX ix_games_cause ON games (cause);
CREATE UNIQUE INDEX one_live_game ON games (platform, chat_id, topic, live);
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_events_cause ON events (cause);
CREATE INDEX ix_answers_fingerprint ON answers (fingerprint);
CREATE INDEX answers_by_user ON answers (platform, user_id, made_at);
CREATE INDEX ix_updates_held_until ON updates (held_until);
CREATE UNIQUE INDEX alarms_by_key ON alarms (platform, chat_id, topic, "key");
CREATE INDEX alarms_by_time ON alarms (platform, due);
CREATE UNIQUE INDEX ix_levels_day ON levels (day);
CREATE INDEX ix_levels_made_at ON levels (made_at);
CREATE INDEX ix_attempts_level_code ON attempts (level_code);
CREATE UNIQUE INDEX one_attempt_each ON attempts (platform, user_id, level_code);
CREATE INDEX ix_attempt_causes_attempt_id ON attempt_causes (attempt_id);
CREATE UNIQUE INDEX one_post_each ON posts (level_code, platform, chat_id, topic);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('attempts',2);
COMMIT;
