SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attempts (
    game bigint NOT NULL,
    attempt bigint NOT NULL,
    status character varying NOT NULL,
    move_count integer NOT NULL,
    assisted boolean NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE public.games (
    number bigint NOT NULL,
    id character varying NOT NULL,
    owner character varying NOT NULL,
    puzzle character varying NOT NULL,
    settings character varying NOT NULL,
    start character varying NOT NULL,
    goal character varying NOT NULL,
    board character varying NOT NULL,
    status character varying NOT NULL,
    attempt bigint NOT NULL,
    move_count integer NOT NULL,
    best integer,
    assisted boolean NOT NULL,
    par_length integer NOT NULL,
    par_lower_bound integer NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    attempt_assisted boolean DEFAULT false NOT NULL,
    best_unaided integer
);
CREATE SEQUENCE public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_number_seq OWNED BY public.games.number;
CREATE TABLE public.lines (
    game bigint NOT NULL,
    purpose character varying NOT NULL,
    start character varying NOT NULL,
    moves character varying NOT NULL,
    lower_bound integer NOT NULL
);
CREATE TABLE public.moves (
    game bigint NOT NULL,
    attempt bigint NOT NULL,
    number integer NOT NULL,
    move character varying NOT NULL,
    board character varying NOT NULL
);
CREATE TABLE public.players (
    id character varying NOT NULL,
    name character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    removed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.receipts (
    owner character varying NOT NULL,
    key_hash character varying NOT NULL,
    body_hash character varying NOT NULL,
    status integer NOT NULL,
    answer bytea NOT NULL,
    version bigint,
    location character varying,
    created_at timestamp with time zone NOT NULL,
    client character varying,
    running_size bigint,
    game bigint
);
CREATE TABLE public.tokens (
    id character varying NOT NULL,
    player character varying NOT NULL,
    hash character varying NOT NULL,
    label character varying,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.attempts VALUES (3, 1, 'solved', 8, false, '2026-12-25 19:47:19.556462+00');
INSERT INTO public.attempts VALUES (3, 2, 'quit', 1, false, '2026-12-25 19:47:19.726095+00');
INSERT INTO public.games VALUES (1, '5a438f59d3f66b35d91fa0803bf9d22e', '1c89d96fb89096d00ba71bf2c25aefc6', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', 'AB.../AA-BB-CCC', 'playing', 1, 4, NULL, false, 8, 8, 4, '2026-12-25 19:47:18.763201+00', '2026-12-25 19:47:19.17035+00', NULL, false, NULL);
INSERT INTO public.games VALUES (2, '403d5846ff8aa4bc111a03641b812409', '1c89d96fb89096d00ba71bf2c25aefc6', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, false, 7, 7, 2, '2026-12-25 19:47:19.285106+00', '2026-12-25 19:47:19.364819+00', '2026-12-25 19:47:19.364773+00', false, 7);
INSERT INTO public.games VALUES (3, '90baabdb3d64087a3d27901b357077ce', '1c89d96fb89096d00ba71bf2c25aefc6', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../AAA-BBB-CCC', 'playing', 3, 0, 8, true, 8, 8, 6, '2026-12-25 19:47:19.474242+00', '2026-12-25 19:47:22.201272+00', NULL, true, 8);
INSERT INTO public.games VALUES (4, '363fb89251db09e59ff43f044a0791ab', '7455aa04d415d2f1b9092e0ffd7aa14e', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, true, 7, 7, 3, '2026-12-25 19:47:22.264486+00', '2026-12-25 19:47:22.402337+00', '2026-12-25 19:47:22.402281+00', true, NULL);
INSERT INTO public.games VALUES (5, 'c034f0d4bc50b344b3077dc35d9be687', '7455aa04d415d2f1b9092e0ffd7aa14e', 'abacostack', '{"stacks":5,"depth":4,"seed":null,"difficulty":null}', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '......./BCED-EEDE-ACBC-DCBB-ADAA', '......C/AAAA-BBBB-CCC-DDDD-EEEE', 'playing', 1, 4, NULL, true, 136, 88, 3, '2026-12-25 19:47:22.827551+00', '2026-12-25 19:47:23.949982+00', NULL, true, NULL);
INSERT INTO public.games VALUES (6, '9b1319d1861878f2f874f2790468a016', 'guest', 'abacostack', '{"stacks":4,"depth":3,"seed":"café","difficulty":"easy"}', '....../AAA-BBB-CCC-DDD', '....../BBA-ADB-CCC-DAD', '.A..../AA-BBB-CCC-DDD', 'quit', 1, 1, NULL, false, 26, 26, 3, '2026-12-25 19:47:24.047088+00', '2026-12-25 19:47:24.121771+00', '2026-12-25 19:47:24.121749+00', false, NULL);
INSERT INTO public.games VALUES (7, 'ac5467b5082f828b945b225d034a75b0', 'guest', 'hanoi', '{"blocks":3,"target_peg":1}', '200', '111', '100', 'playing', 1, 1, NULL, false, 7, 7, 2, '2026-12-25 19:47:24.151626+00', '2026-12-25 19:47:24.197291+00', NULL, false, NULL);
INSERT INTO public.lines VALUES (3, 'par', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (3, 'hints', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (5, 'hints', '......C/AAAA-BBBB-CCC-DDDD-EEEE', '3u 3r 3u 3l 2l 2u 2r 3d 4l 3d 1l 1u 1r 2r 3d 1u 4u 4l 3l 2d 1r 1u 2r 1r 1u 5u 5l 4d 3r 4r 2r 3r 1r 2r 2u 2l 1d 5d 4r 4u 3l 2d 4l 3l 2l 1d 4u 4l 5l 5u 4d 5l 5u 4d 5l 5u 3l 4l 5l 5u 0r 1d 2l 1d 3l 2l 4l 3l 5l 4l 4u 4r 5d 4u 4r 5d 4u 1l 2l 2u 4r 3r 2r 2u 4d 3r 2r 2u 5d 4r 3r 2r 2u 5d 4r 3r 2r 1r 2d 1u 1r 2d 3l 4l 4u 2l 3l 4l 4u 1d 2l 3l 4l 5l 4d 2d 3r 4r 1r 2r 3r 4d 5l 4l 6l 5l 4d 3r 4d 0r 1r 2d', 90);
INSERT INTO public.lines VALUES (5, 'par', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '3u 3r 4r 5r 3u 3r 3u 3l 2l 2u 2r 3d 4l 3d 1l 1u 1r 2r 3d 1u 4u 4l 3l 2d 1r 1u 2r 1r 1u 5u 5l 4d 3r 4r 2r 3r 1r 2r 2u 2l 1d 5d 4r 4u 3l 2d 4l 3l 2l 1d 4u 4l 5l 5u 4d 5l 5u 4d 5l 5u 3l 4l 5l 5u 0r 1d 2l 1d 3l 2l 4l 3l 5l 4l 4u 4r 5d 4u 4r 5d 4u 1l 2l 2u 4r 3r 2r 2u 4d 3r 2r 2u 5d 4r 3r 2r 2u 5d 4r 3r 2r 1r 2d 1u 1r 2d 3l 4l 4u 2l 3l 4l 4u 1d 2l 3l 4l 5l 4d 2d 3r 4r 1r 2r 3r 4d 5l 4l 6l 5l 4d 3r 4d 0r 1r 2d', 88);
INSERT INTO public.moves VALUES (1, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (1, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (1, 1, 3, '2u', 'A.B../AA-BB-CCC');
INSERT INTO public.moves VALUES (1, 1, 4, '2l', 'AB.../AA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 1, '0>2', '200');
INSERT INTO public.moves VALUES (2, 1, 2, '0>1', '210');
INSERT INTO public.moves VALUES (2, 1, 3, '2>1', '110');
INSERT INTO public.moves VALUES (2, 1, 4, '0>2', '112');
INSERT INTO public.moves VALUES (2, 1, 5, '1>0', '012');
INSERT INTO public.moves VALUES (2, 1, 6, '1>2', '022');
INSERT INTO public.moves VALUES (2, 1, 7, '0>2', '222');
INSERT INTO public.moves VALUES (3, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (3, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (3, 1, 3, '2u', 'A.B../AA-BB-CCC');
INSERT INTO public.moves VALUES (3, 1, 4, '2l', 'AB.../AA-BB-CCC');
INSERT INTO public.moves VALUES (3, 1, 5, '1d', 'A..../BAA-BB-CCC');
INSERT INTO public.moves VALUES (3, 1, 6, '0r', '.A.../BAA-BB-CCC');
INSERT INTO public.moves VALUES (3, 1, 7, '1r', '..A../BAA-BB-CCC');
INSERT INTO public.moves VALUES (3, 1, 8, '2d', '...../BAA-ABB-CCC');
INSERT INTO public.moves VALUES (3, 2, 1, '2u', '..B../AAA-BB-CCC');
INSERT INTO public.moves VALUES (4, 1, 1, '0>2', '200');
INSERT INTO public.moves VALUES (4, 1, 2, '0>1', '210');
INSERT INTO public.moves VALUES (4, 1, 3, '2>1', '110');
INSERT INTO public.moves VALUES (4, 1, 4, '0>2', '112');
INSERT INTO public.moves VALUES (4, 1, 5, '1>0', '012');
INSERT INTO public.moves VALUES (4, 1, 6, '1>2', '022');
INSERT INTO public.moves VALUES (4, 1, 7, '0>2', '222');
INSERT INTO public.moves VALUES (5, 1, 1, '3u', '...C.../AAAA-BBBB-CCC-DDDD-EEEE');
INSERT INTO public.moves VALUES (5, 1, 2, '3r', '....C../AAAA-BBBB-CCC-DDDD-EEEE');
INSERT INTO public.moves VALUES (5, 1, 3, '4r', '.....C./AAAA-BBBB-CCC-DDDD-EEEE');
INSERT INTO public.moves VALUES (5, 1, 4, '5r', '......C/AAAA-BBBB-CCC-DDDD-EEEE');
INSERT INTO public.moves VALUES (6, 1, 1, '1u', '.A..../AA-BBB-CCC-DDD');
INSERT INTO public.moves VALUES (7, 1, 1, '2>1', '100');
INSERT INTO public.players VALUES ('guest', 'Guest', '2026-12-25 19:47:12.849721+00', false);
INSERT INTO public.players VALUES ('nobody', '', '2026-12-25 19:47:12.849721+00', true);
INSERT INTO public.players VALUES ('1c89d96fb89096d00ba71bf2c25aefc6', 'Zoë', '2026-12-25 19:47:18.438396+00', false);
INSERT INTO public.players VALUES ('7455aa04d415d2f1b9092e0ffd7aa14e', 'Player two', '2026-12-25 19:47:18.58857+00', false);
INSERT INTO public.receipts VALUES ('1c89d96fb89096d00ba71bf2c25aefc6', '6e2454777e5a68a230c0f87cc1e80376cb57b75edd246e5c3972df8de878740d', '6f9f1645089355c51b886bb02c5d907d1ea5820fb8487bf73e27847d189585b5', 200, '\x7b226964223a223561343338663539643366363662333564393166613038303362663964323265222c2270757a7a6c65223a22616261636f737461636b222c22737461747573223a22706c6179696e67222c226c6567616c5f6d6f766573223a5b223164222c223172222c223275222c223375225d2c226d6f76655f636f756e74223a342c22706172223a7b226c656e677468223a382c226f7074696d616c223a747275652c226c6f7765725f626f756e64223a387d2c22617474656d7074223a312c2262657374223a6e756c6c2c226173736973746564223a66616c73652c2276657273696f6e223a342c22637265617465645f6174223a22323032362d31322d32355431393a34373a31382e3736333230315a222c22757064617465645f6174223a22323032362d31322d32355431393a34373a31392e3137303335305a222c2273657474696e6773223a7b22737461636b73223a332c226465707468223a332c2273656564223a6e756c6c2c22646966666963756c7479223a6e756c6c7d2c2263617264223a7b22636f6465223a224241412d4142422d434343222c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d2c22646966666963756c7479223a2265617379227d2c22626f617264223a7b22746f705f726f77223a5b2241222c2242222c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241225d2c5b2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c227374617274223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241222c2241225d2c5b2242222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c22676f616c223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d7d', 4, NULL, '2026-12-25 19:47:19.182111+00', '40880cab56e449ab71d74049e1bf096b', 1078, 1);
INSERT INTO public.tokens VALUES ('d436ffc222c513097b484af83e21f482', '1c89d96fb89096d00ba71bf2c25aefc6', '5cb166bfd88f7f34fc62bc37f8b6764cfb65a2b007e3d013d8fcfc65990e6edf', NULL, '2026-12-25 19:47:18.496158+00');
INSERT INTO public.tokens VALUES ('95db2ac00aea67071bfa14ab30a52aec', '7455aa04d415d2f1b9092e0ffd7aa14e', '1f4dc016370ffe84c722fb80b4405f136fe1a7357c4b374fcbfccb0bf28a218f', NULL, '2026-12-25 19:47:18.604745+00');
SELECT pg_catalog.setval('public.games_number_seq', 7, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (game, attempt);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_pkey PRIMARY KEY (game, purpose);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, attempt, number);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (owner, key_hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX ix_games_id ON public.games USING btree (id);
CREATE INDEX ix_games_owner ON public.games USING btree (owner, number);
CREATE INDEX ix_games_owner_puzzle ON public.games USING btree (owner, puzzle, number);
CREATE INDEX ix_games_owner_puzzle_status ON public.games USING btree (owner, puzzle, status, number);
CREATE INDEX ix_games_owner_status ON public.games USING btree (owner, status, number);
CREATE INDEX ix_players_removed ON public.players USING btree (removed);
CREATE INDEX ix_receipts_client ON public.receipts USING btree (client, running_size);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
CREATE INDEX ix_receipts_game ON public.receipts USING btree (game);
CREATE UNIQUE INDEX ix_tokens_hash ON public.tokens USING btree (hash);
CREATE INDEX ix_tokens_player ON public.tokens USING btree (player);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT fk_receipts_game FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_owner_fkey FOREIGN KEY (owner) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
