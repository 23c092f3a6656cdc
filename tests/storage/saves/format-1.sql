PRAGMA application_id = 1129600329;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE account (bank INTEGER NOT NULL CHECK (bank >= 0));
INSERT INTO "account" VALUES(96500);
CREATE TABLE blocks (
    block INTEGER NOT NULL,
    sitting INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    wagered INTEGER NOT NULL,
    net INTEGER NOT NULL,
    edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    decisions INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    PRIMARY KEY (block, sitting, table_id)
) WITHOUT ROWID;
INSERT INTO "blocks" VALUES(0,1,1,1,0,1,1000,-1000,-3.91593385116913150767e+00,-1.78970297821300619034e+01,1,1);
CREATE TABLE buy_ins (at REAL NOT NULL, cents INTEGER NOT NULL);
INSERT INTO "buy_ins" VALUES(1.79890690227095508576e+09,100000);
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    drill TEXT NOT NULL,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL
);
INSERT INTO "drill_runs" VALUES(1,1.79890690290873527523e+09,'hard',1,1,1.5);
CREATE TABLE lapses (
    game TEXT NOT NULL,
    situation TEXT NOT NULL,
    cost REAL NOT NULL,  -- of the latest error, as a share of the bet
    streak INTEGER NOT NULL,  -- right answers in drills since then
    at REAL NOT NULL,  -- when it was last missed or drilled
    PRIMARY KEY (game, situation)
) WITHOUT ROWID;
INSERT INTO "lapses" VALUES('blackjack','hard 16 against a 10',1.78970297821300604323e-02,0,1.79890690227839303012e+09);
CREATE TABLE reviews (
    round INTEGER PRIMARY KEY REFERENCES rounds,
    edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    decisions INTEGER NOT NULL,
    errors INTEGER NOT NULL,
    grades TEXT NOT NULL  -- one for each move, in order
);
INSERT INTO "reviews" VALUES(1,-3.91593385116913150767e+00,-1.78970297821300619034e+01,1,1,'[["hard 16 against a 10","stand","hit","chart","hit",{"hit":-523.9919230223057,"stand":-541.8889528044358,"double":-1047.9838460446115}]]');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    sitting INTEGER NOT NULL,  -- a run of the app, known by the id of its first round
    table_id INTEGER NOT NULL REFERENCES tables,
    bank INTEGER NOT NULL,
    held TEXT NOT NULL,  -- a digit for each of the 52 cards: how many the shoe held
    cards TEXT NOT NULL,
    bets TEXT NOT NULL,
    moves TEXT NOT NULL,
    headline TEXT NOT NULL,
    results TEXT NOT NULL,
    net INTEGER NOT NULL
);
INSERT INTO "rounds" VALUES(1,1.79890690227839303012e+09,1,1,100000,'2222222222222222222222222222222222222222222222222222','Ts Th 6d 9c','{"main":10}','stand','Dealer''s 19 beats 16','[["Bet","main",1000,-1000,"Dealer''s 19 beats 16"]]',-1000);
INSERT INTO "rounds" VALUES(2,1.79890690290688228612e+09,2,2,99000,'1111111111111111111111111111111111111111111111111111','Kh 9h 3h Jc 7d 4s','{"main":10,"pair_plus":5}','play','Dealer does not qualify','[["Ante","main",1000,1000,"Dealer does not qualify"],["Play","main",1000,0,"Dealer does not qualify"],["Pair Plus","pair_plus",500,1500,"Flush"]]',2500);
CREATE TABLE seats (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    revision INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    bank INTEGER NOT NULL,
    shoe TEXT NOT NULL,
    bets TEXT NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, name)
);
INSERT INTO "seats" VALUES('blackjack','downtown',1,2,0,100000,'{"key":"f1c1e782cee82f7e418dce48e325e80d863113f238a9a301fe2b2b6e965411d7","cards":"Tc 8h 8s 5c 5s 8s 6s As 2d Jd 7d 8c 9c 4h Qh Qd Ah 6s Ac 6c 3d 8d 7s Qd 2c Qh 5d Th 7h Kc Jd As 9h Jh Kd 9h Th Ts 8d 3h 5d Ks 5s 5h Ks 9d 8h 5c 2c 6h 6h 9c 2d 6d Qs 9s Kc 8c 7c 6d 7d 9s 7s 9d 4h Js Ac 2s 4d 7c 2h 2s 4c Jc Qs Ad Qc Td 3h 3c 3s 6c 2h Ad 4c Kh Js Jh Ts 5h 4s 3s Ah 3d Tc 3c Kh 4d Jc Qc 4s Kd Td 7h","discards":"","stacked":"Ts Th 6d 9c"}','{"main":10}','stand');
INSERT INTO "seats" VALUES('poker','casino',2,4,0,99000,'{"key":"f1c1e782cee82f7e418dce48e325e80d863113f238a9a301fe2b2b6e965411d7","cards":"Ad As 9d 8h Ah Th 3s Kh 6d Ts Jc 5s Qs 3c 9h Qd 4c 9s 8s 8d Ac 9c 3d Tc Td 3h Js Kc Jh Ks Qh 6c 2s 7s Kd 2d 2h 7c 4d 5d 4h Jd 2c 7d 8c 6h 4s 5h 5c 7h 6s Qc","discards":"","stacked":"Kh 9h 3h Jc 7d 4s"}','{"main":10,"pair_plus":5}','play');
INSERT INTO "seats" VALUES('blackjack','single-deck',3,6,5000,101500,'{"key":"f1c1e782cee82f7e418dce48e325e80d863113f238a9a301fe2b2b6e965411d7","cards":"Ad As 9d 8h Ah Th 3s Kh 6d Ts Jc 5s Qs 3c 9h Qd 4c 9s 8s 8d Ac 9c 3d Tc Td 3h Js Kc Jh Ks Qh 6c 2s 7s Kd 2d 2h 7c 4d 5d 4h Jd 2c 7d 8c 6h 4s 5h 5c 7h 6s Qc","discards":"","stacked":"8s 6h 8d Tc 3s Kd 9h 5c"}','{"main":25}','split');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (game, name, rules)
);
INSERT INTO "tables" VALUES(1,'blackjack','downtown','{"decks":2,"penetration":0.65,"h17":true,"blackjack_pays":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"hit_split_aces":false,"double_split_aces":false,"late_surrender":false,"peek":true,"insurance":true,"charlie":0,"naturals":true,"split_naturals":false,"dealer_wins_ties":false,"perfect_pairs":"none","twenty_one_plus_three":"none","min_bet":5,"max_bet":500,"min_side_bet":1,"max_side_bet":100}');
INSERT INTO "tables" VALUES(2,'poker','casino','{"ante_bonus":"5-4-1","pair_plus":"40-30-6-3-1","six_card_bonus":"1000-200-100-20-15-10-7","player_wins_ties":false,"pair_plus_survives_fold":false,"min_bet":5,"max_bet":500,"min_side_bet":1,"max_side_bet":100}');
INSERT INTO "tables" VALUES(3,'blackjack','single-deck','{"decks":1,"penetration":0.6,"h17":true,"blackjack_pays":"3:2","double":"any","das":false,"max_hands":4,"resplit_aces":false,"hit_split_aces":false,"double_split_aces":false,"late_surrender":false,"peek":true,"insurance":true,"charlie":0,"naturals":true,"split_naturals":false,"dealer_wins_ties":false,"perfect_pairs":"none","twenty_one_plus_three":"none","min_bet":5,"max_bet":500,"min_side_bet":1,"max_side_bet":100}');
CREATE TABLE tallies (
    sitting INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    times INTEGER NOT NULL,
    cents REAL NOT NULL,
    PRIMARY KEY (sitting, kind, key, table_id)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(0,'bet net','Blackjack',1,1,-1000.0);
INSERT INTO "tallies" VALUES(0,'bet stake','Blackjack',1,1,1000.0);
INSERT INTO "tallies" VALUES(0,'faced','hard 16 against a 10',1,1,1.78970297821300619034e+01);
INSERT INTO "tallies" VALUES(0,'habit','hard 16 against a 10|stand|hit',1,1,1.78970297821300619034e+01);
INSERT INTO "tallies" VALUES(1,'bet net','Blackjack',1,1,-1000.0);
INSERT INTO "tallies" VALUES(1,'bet stake','Blackjack',1,1,1000.0);
INSERT INTO "tallies" VALUES(1,'faced','hard 16 against a 10',1,1,1.78970297821300619034e+01);
INSERT INTO "tallies" VALUES(1,'habit','hard 16 against a 10|stand|hit',1,1,1.78970297821300619034e+01);
CREATE TABLE ungraded (round INTEGER PRIMARY KEY REFERENCES rounds);
INSERT INTO "ungraded" VALUES(2);
CREATE INDEX rounds_by_table ON rounds (table_id);
CREATE INDEX reviews_with_errors ON reviews (round) WHERE errors;
CREATE INDEX runs_by_drill ON drill_runs (drill);
COMMIT;
