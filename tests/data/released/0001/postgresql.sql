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
    assisted boolean NOT NULL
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
    updated_at timestamp with time zone NOT NULL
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
    token_hash character varying,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.receipts (
    owner character varying NOT NULL,
    key_hash character varying NOT NULL,
    body_hash character varying NOT NULL,
    status integer NOT NULL,
    answer bytea NOT NULL,
    version bigint,
    location character varying,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.attempts VALUES (3, 1, 'solved', 8, false);
INSERT INTO public.attempts VALUES (3, 2, 'quit', 1, false);
INSERT INTO public.games VALUES (1, '523182c7293df56cd45da12d5a00e698', '01decc55061a295b0bfd1e832306c058', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', 'AB.../AA-BB-CCC', 'playing', 1, 4, NULL, false, 8, 8, 4, '2026-12-25 15:46:53.966427+00', '2026-12-25 15:46:54.037033+00');
INSERT INTO public.games VALUES (2, '3f0d5bf4e139e145542f0b52979d8d8b', '01decc55061a295b0bfd1e832306c058', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, false, 7, 7, 2, '2026-12-25 15:46:54.050777+00', '2026-12-25 15:46:54.069707+00');
INSERT INTO public.games VALUES (3, 'a607fe57420ce8cbf5e1ebce7776c725', '01decc55061a295b0bfd1e832306c058', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../AAA-BBB-CCC', 'playing', 3, 0, 8, true, 8, 8, 6, '2026-12-25 15:46:54.082623+00', '2026-12-25 15:46:55.58379+00');
INSERT INTO public.games VALUES (4, '10244757cd76f6b95ac69a0072759acc', 'c9e32cb3c836905646c817128e6b3bb4', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, true, 7, 7, 3, '2026-12-25 15:46:55.59681+00', '2026-12-25 15:46:55.62078+00');
INSERT INTO public.games VALUES (5, '060494b93ec46e695e9b8876c134fcbe', 'c9e32cb3c836905646c817128e6b3bb4', 'abacostack', '{"stacks":5,"depth":4,"seed":null,"difficulty":null}', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '......./BCED-EEDE-ACBC-DCBB-ADAA', '......C/AAAA-BBBB-CCC-DDDD-EEEE', 'playing', 1, 4, NULL, true, 134, 88, 3, '2026-12-25 15:46:55.836959+00', '2026-12-25 15:46:56.895483+00');
INSERT INTO public.games VALUES (6, '80e470623158809b78d4c4b640091613', 'guest', 'abacostack', '{"stacks":4,"depth":3,"seed":"café","difficulty":"easy"}', '....../AAA-BBB-CCC-DDD', '....../BBA-ADB-CCC-DAD', '.A..../AA-BBB-CCC-DDD', 'quit', 1, 1, NULL, false, 26, 26, 3, '2026-12-25 15:46:56.928603+00', '2026-12-25 15:46:56.950424+00');
INSERT INTO public.games VALUES (7, '2422b16000f96ee62998f10391e9a4f3', 'guest', 'hanoi', '{"blocks":3,"target_peg":1}', '200', '111', '100', 'playing', 1, 1, NULL, false, 7, 7, 2, '2026-12-25 15:46:56.96062+00', '2026-12-25 15:46:56.969813+00');
INSERT INTO public.lines VALUES (3, 'par', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (3, 'hints', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (5, 'hints', '......C/AAAA-BBBB-CCC-DDDD-EEEE', '4u 4l 3l 2l 1l 1u 1r 1u 2r 1r 1u 5u 5l 3d 2r 1r 0r 4d 3r 4r 2r 1r 4u 5d 4r 3r 4d 5l 4l 6l 5l 5u 5r 5u 1u 1l 2l 3l 4l 5l 5u 1d 2l 3l 4l 5l 6l 1d 2l 3l 3u 1d 2l 3l 4l 5l 1d 2l 3l 3u 5u 5r 4r 4u 5d 4r 5d 4u 4r 5d 4u 4r 3r 2r 5d 4r 3d 2u 4u 4l 3d 2r 3r 2u 2r 1r 1u 4d 3r 2r 1r 4d 5l 5u 4d 5l 4d 3r 4r 2r 5d 6l 5l 2u 2l 1d 2u 2l 3l 3u 2d 3l 3u 2d 3l 4l 2d 3l 2d 1r 0r 3u 3r 2r 1r 3d 4l 3d 2r 3d', 90);
INSERT INTO public.lines VALUES (5, 'par', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '3u 3r 4r 5r 4u 4l 3l 2l 1l 1u 1r 1u 2r 1r 1u 5u 5l 3d 2r 1r 0r 4d 3r 4r 2r 1r 4u 5d 4r 3r 4d 5l 4l 6l 5l 5u 5r 5u 1u 1l 2l 3l 4l 5l 5u 1d 2l 3l 4l 5l 6l 1d 2l 3l 3u 1d 2l 3l 4l 5l 1d 2l 3l 3u 5u 5r 4r 4u 5d 4r 5d 4u 4r 5d 4u 4r 3r 2r 5d 4r 3d 2u 4u 4l 3d 2r 3r 2u 2r 1r 1u 4d 3r 2r 1r 4d 5l 5u 4d 5l 4d 3r 4r 2r 5d 6l 5l 2u 2l 1d 2u 2l 3l 3u 2d 3l 3u 2d 3l 4l 2d 3l 2d 1r 0r 3u 3r 2r 1r 3d 4l 3d 2r 3d', 88);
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
INSERT INTO public.players VALUES ('guest', 'Guest', NULL, '2026-12-25 15:46:52.562647+00');
INSERT INTO public.players VALUES ('01decc55061a295b0bfd1e832306c058', 'Zoë', '85926d8fe496558114b5f67c541c6ddc2d417a611c98aa051a3e1602eb5d2a71', '2026-12-25 15:46:53.914895+00');
INSERT INTO public.players VALUES ('c9e32cb3c836905646c817128e6b3bb4', 'Player two', '7c14a7ec4236035072a8d584272615de75b3115424f425f57eabffc10e9893f7', '2026-12-25 15:46:53.927927+00');
INSERT INTO public.receipts VALUES ('01decc55061a295b0bfd1e832306c058', 'bb64d390f500a4b03d9a19cace79257339a826602216684b6105235b8b2b04ab', '6f9f1645089355c51b886bb02c5d907d1ea5820fb8487bf73e27847d189585b5', 200, '\x7b226964223a223532333138326337323933646635366364343564613132643561303065363938222c2270757a7a6c65223a22616261636f737461636b222c22737461747573223a22706c6179696e67222c226c6567616c5f6d6f766573223a5b223164222c223172222c223275222c223375225d2c226d6f76655f636f756e74223a342c22706172223a7b226c656e677468223a382c226f7074696d616c223a747275652c226c6f7765725f626f756e64223a387d2c22617474656d7074223a312c2262657374223a6e756c6c2c226173736973746564223a66616c73652c2276657273696f6e223a342c22637265617465645f6174223a22323032362d31322d32355431353a34363a35332e3936363432375a222c22757064617465645f6174223a22323032362d31322d32355431353a34363a35342e3033373033335a222c2273657474696e6773223a7b22737461636b73223a332c226465707468223a332c2273656564223a6e756c6c2c22646966666963756c7479223a6e756c6c7d2c2263617264223a7b22636f6465223a224241412d4142422d434343222c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d2c22646966666963756c7479223a2265617379227d2c22626f617264223a7b22746f705f726f77223a5b2241222c2242222c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241225d2c5b2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c227374617274223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241222c2241225d2c5b2242222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c22676f616c223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d7d', 4, NULL, '2026-12-25 15:46:54.039218+00');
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
CREATE UNIQUE INDEX ix_games_id ON public.games USING btree (id);
CREATE INDEX ix_games_owner ON public.games USING btree (owner, number);
CREATE INDEX ix_games_owner_puzzle ON public.games USING btree (owner, puzzle, number);
CREATE INDEX ix_games_owner_puzzle_status ON public.games USING btree (owner, puzzle, status, number);
CREATE INDEX ix_games_owner_status ON public.games USING btree (owner, status, number);
CREATE UNIQUE INDEX ix_players_token_hash ON public.players USING btree (token_hash);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_owner_fkey FOREIGN KEY (owner) REFERENCES public.players(id) ON DELETE CASCADE;
