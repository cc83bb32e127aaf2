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
CREATE TABLE public.best_lines (
    puzzle character varying NOT NULL,
    goal character varying NOT NULL,
    moves character varying NOT NULL,
    lower_bound integer NOT NULL
);
CREATE TABLE public.challenges (
    number bigint NOT NULL,
    id character varying NOT NULL,
    maker character varying,
    name character varying NOT NULL,
    setups character varying NOT NULL,
    closes_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    recount_after character varying
);
CREATE SEQUENCE public.challenges_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.challenges_number_seq OWNED BY public.challenges.number;
CREATE TABLE public.entrants (
    number bigint NOT NULL,
    challenge character varying NOT NULL,
    player character varying NOT NULL,
    wins character varying NOT NULL,
    standing character varying NOT NULL
);
CREATE SEQUENCE public.entrants_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.entrants_number_seq OWNED BY public.entrants.number;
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
    best_unaided integer,
    challenge character varying,
    item integer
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
CREATE TABLE public.shares (
    game bigint NOT NULL,
    key character varying NOT NULL
);
CREATE TABLE public.tokens (
    id character varying NOT NULL,
    player character varying NOT NULL,
    hash character varying NOT NULL,
    label character varying,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY public.challenges ALTER COLUMN number SET DEFAULT nextval('public.challenges_number_seq'::regclass);
ALTER TABLE ONLY public.entrants ALTER COLUMN number SET DEFAULT nextval('public.entrants_number_seq'::regclass);
ALTER TABLE ONLY public.games ALTER COLUMN number SET DEFAULT nextval('public.games_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.attempts VALUES (3, 1, 'solved', 8, false, '2026-12-25 23:00:39.155513+00');
INSERT INTO public.attempts VALUES (3, 2, 'quit', 1, false, '2026-12-25 23:00:39.274013+00');
INSERT INTO public.attempts VALUES (10, 1, 'solved', 7, false, '2026-12-25 23:00:43.08974+00');
INSERT INTO public.best_lines VALUES ('abacostack', '......./BCED-EEDE-ACBC-DCBB-ADAA', '3u 3r 4r 5r 3u 3r 3u 3l 2l 2u 2r 3d 4l 3d 1l 1u 1r 2r 3d 1u 4u 4l 3l 2d 1r 1u 2r 1r 1u 5u 5l 4d 3r 4r 2r 3r 1r 2r 2u 2l 1d 5d 4r 4u 3l 2d 4l 3l 2l 1d 4u 4l 5l 5u 4d 5l 5u 4d 5l 5u 3l 4l 5l 5u 0r 1d 2l 1d 3l 2l 4l 3l 5l 4l 4u 4r 5d 4u 4r 5d 4u 1l 2l 2u 4r 3r 2r 2u 4d 3r 2r 2u 5d 4r 3r 2r 2u 5d 4r 3r 2r 1r 2d 1u 1r 2d 3l 4l 4u 2l 3l 4l 4u 1d 2l 3l 4l 5l 4d 2d 3r 4r 1r 2r 3r 4d 5l 4l 6l 5l 4d 3r 4d 0r 1r 2d', 88);
INSERT INTO public.challenges VALUES (1, 'ff7df4b68fb89cf32f442a11595889d4', '0c30ea01932ae0024397ab83ac1305f5', 'Première semaine', '[["hanoi","{\"blocks\":3,\"target_peg\":2}","000","222"],["abacostack","{\"stacks\":3,\"depth\":3,\"seed\":null,\"difficulty\":null}","...../AAA-BBB-CCC","...../BAA-ABB-CCC"]]', NULL, '2026-12-25 23:00:42.71178+00', NULL);
INSERT INTO public.entrants VALUES (1, 'ff7df4b68fb89cf32f442a11595889d4', '0c30ea01932ae0024397ab83ac1305f5', '{"1":[false,8,"2026-12-25T23:00:42.867173Z"]}', '989800000008001798239642867173');
INSERT INTO public.entrants VALUES (2, 'ff7df4b68fb89cf32f442a11595889d4', '7d66973f575382e87c02c5d973e86104', '{"1":[false,7,"2026-12-25T23:00:43.089740Z"],"2":[true,8,"2026-12-25T23:00:43.291929Z"]}', '989700000015001798239643291929');
INSERT INTO public.games VALUES (10, 'a67010d726f7252d21b539c70a37112d', '7d66973f575382e87c02c5d973e86104', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '000', 'playing', 2, 0, 7, false, 7, 7, 3, '2026-12-25 23:00:43.038343+00', '2026-12-25 23:00:43.135472+00', NULL, false, 7, 'ff7df4b68fb89cf32f442a11595889d4', 1);
INSERT INTO public.games VALUES (1, 'f9853d2728a54ee6694429f9931209ab', '0c30ea01932ae0024397ab83ac1305f5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', 'AB.../AA-BB-CCC', 'playing', 1, 4, NULL, false, 8, 8, 4, '2026-12-25 23:00:38.762599+00', '2026-12-25 23:00:38.9329+00', NULL, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, 'ca562045a9d410ede0c36ad422fd8da7', '0c30ea01932ae0024397ab83ac1305f5', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, false, 7, 7, 2, '2026-12-25 23:00:39.006275+00', '2026-12-25 23:00:39.055812+00', '2026-12-25 23:00:39.055736+00', false, 7, NULL, NULL);
INSERT INTO public.games VALUES (3, '4220e23e84f42c1ad75746ead6f8782a', '0c30ea01932ae0024397ab83ac1305f5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../AAA-BBB-CCC', 'playing', 3, 0, 8, true, 8, 8, 6, '2026-12-25 23:00:39.095791+00', '2026-12-25 23:00:40.815928+00', NULL, true, 8, NULL, NULL);
INSERT INTO public.games VALUES (11, 'c5cf4e257187ce4f8f6b863ca54c1afc', '7d66973f575382e87c02c5d973e86104', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../BAA-ABB-CCC', 'solved', 1, 8, 8, true, 8, 8, 3, '2026-12-25 23:00:43.177159+00', '2026-12-25 23:00:43.294807+00', '2026-12-25 23:00:43.291929+00', true, NULL, 'ff7df4b68fb89cf32f442a11595889d4', 2);
INSERT INTO public.games VALUES (4, 'f0fa0b5f07dea43ae80251165519d7c3', '7d66973f575382e87c02c5d973e86104', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 7, 7, true, 7, 7, 3, '2026-12-25 23:00:40.858768+00', '2026-12-25 23:00:40.948363+00', '2026-12-25 23:00:40.948307+00', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES (5, '6e35ee95d0150e504d4aafb269a21c8a', '7d66973f575382e87c02c5d973e86104', 'abacostack', '{"stacks":5,"depth":4,"seed":null,"difficulty":null}', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '......./BCED-EEDE-ACBC-DCBB-ADAA', '......C/AAAA-BBBB-CCC-DDDD-EEEE', 'playing', 1, 4, NULL, true, 136, 88, 3, '2026-12-25 23:00:41.187461+00', '2026-12-25 23:00:42.333835+00', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'f46ca116042cbfdbd7549bc3de68586d', 'guest', 'abacostack', '{"stacks":4,"depth":3,"seed":"café","difficulty":"easy"}', '....../AAA-BBB-CCC-DDD', '....../BBA-ADB-CCC-DAD', '.A..../AA-BBB-CCC-DDD', 'quit', 1, 1, NULL, false, 26, 26, 3, '2026-12-25 23:00:42.384638+00', '2026-12-25 23:00:42.433545+00', '2026-12-25 23:00:42.433527+00', false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, 'fdeac26c2a93a46bd49add94046b3ebd', 'guest', 'hanoi', '{"blocks":3,"target_peg":1}', '200', '111', '100', 'playing', 1, 1, NULL, false, 7, 7, 2, '2026-12-25 23:00:42.46382+00', '2026-12-25 23:00:42.482092+00', NULL, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, '9a4caa10e01519e0c08d2d80f1cf2d0b', '0c30ea01932ae0024397ab83ac1305f5', 'hanoi', '{"blocks":3,"target_peg":2}', '000', '222', '222', 'solved', 1, 8, 8, false, 7, 7, 2, '2026-12-25 23:00:42.819343+00', '2026-12-25 23:00:42.878758+00', '2026-12-25 23:00:42.867173+00', false, 8, 'ff7df4b68fb89cf32f442a11595889d4', 1);
INSERT INTO public.games VALUES (9, '17ab520458ccceea996f6947f54c0127', '0c30ea01932ae0024397ab83ac1305f5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', 'A..../AA-BBB-CCC', 'playing', 1, 2, NULL, false, 8, 8, 2, '2026-12-25 23:00:42.95013+00', '2026-12-25 23:00:42.986324+00', NULL, false, NULL, 'ff7df4b68fb89cf32f442a11595889d4', 2);
INSERT INTO public.lines VALUES (3, 'par', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (3, 'hints', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (5, 'hints', '......C/AAAA-BBBB-CCC-DDDD-EEEE', '3u 3r 3u 3l 2l 2u 2r 3d 4l 3d 1l 1u 1r 2r 3d 1u 4u 4l 3l 2d 1r 1u 2r 1r 1u 5u 5l 4d 3r 4r 2r 3r 1r 2r 2u 2l 1d 5d 4r 4u 3l 2d 4l 3l 2l 1d 4u 4l 5l 5u 4d 5l 5u 4d 5l 5u 3l 4l 5l 5u 0r 1d 2l 1d 3l 2l 4l 3l 5l 4l 4u 4r 5d 4u 4r 5d 4u 1l 2l 2u 4r 3r 2r 2u 4d 3r 2r 2u 5d 4r 3r 2r 2u 5d 4r 3r 2r 1r 2d 1u 1r 2d 3l 4l 4u 2l 3l 4l 4u 1d 2l 3l 4l 5l 4d 2d 3r 4r 1r 2r 3r 4d 5l 4l 6l 5l 4d 3r 4d 0r 1r 2d', 92);
INSERT INTO public.lines VALUES (5, 'par', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '3u 3r 4r 5r 3u 3r 3u 3l 2l 2u 2r 3d 4l 3d 1l 1u 1r 2r 3d 1u 4u 4l 3l 2d 1r 1u 2r 1r 1u 5u 5l 4d 3r 4r 2r 3r 1r 2r 2u 2l 1d 5d 4r 4u 3l 2d 4l 3l 2l 1d 4u 4l 5l 5u 4d 5l 5u 4d 5l 5u 3l 4l 5l 5u 0r 1d 2l 1d 3l 2l 4l 3l 5l 4l 4u 4r 5d 4u 4r 5d 4u 1l 2l 2u 4r 3r 2r 2u 4d 3r 2r 2u 5d 4r 3r 2r 2u 5d 4r 3r 2r 1r 2d 1u 1r 2d 3l 4l 4u 2l 3l 4l 4u 1d 2l 3l 4l 5l 4d 2d 3r 4r 1r 2r 3r 4d 5l 4l 6l 5l 4d 3r 4d 0r 1r 2d', 88);
INSERT INTO public.lines VALUES (11, 'par', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (11, 'hints', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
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
INSERT INTO public.moves VALUES (8, 1, 1, '0>1', '100');
INSERT INTO public.moves VALUES (8, 1, 2, '1>2', '200');
INSERT INTO public.moves VALUES (8, 1, 3, '0>1', '210');
INSERT INTO public.moves VALUES (8, 1, 4, '2>1', '110');
INSERT INTO public.moves VALUES (8, 1, 5, '0>2', '112');
INSERT INTO public.moves VALUES (8, 1, 6, '1>0', '012');
INSERT INTO public.moves VALUES (8, 1, 7, '1>2', '022');
INSERT INTO public.moves VALUES (8, 1, 8, '0>2', '222');
INSERT INTO public.moves VALUES (9, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (9, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (10, 1, 1, '0>2', '200');
INSERT INTO public.moves VALUES (10, 1, 2, '0>1', '210');
INSERT INTO public.moves VALUES (10, 1, 3, '2>1', '110');
INSERT INTO public.moves VALUES (10, 1, 4, '0>2', '112');
INSERT INTO public.moves VALUES (10, 1, 5, '1>0', '012');
INSERT INTO public.moves VALUES (10, 1, 6, '1>2', '022');
INSERT INTO public.moves VALUES (10, 1, 7, '0>2', '222');
INSERT INTO public.moves VALUES (11, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (11, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (11, 1, 3, '2u', 'A.B../AA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 4, '2l', 'AB.../AA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 5, '1d', 'A..../BAA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 6, '0r', '.A.../BAA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 7, '1r', '..A../BAA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 8, '2d', '...../BAA-ABB-CCC');
INSERT INTO public.players VALUES ('guest', 'Guest', '2026-12-25 23:00:35.853895+00', false);
INSERT INTO public.players VALUES ('nobody', '', '2026-12-25 23:00:35.853895+00', true);
INSERT INTO public.players VALUES ('0c30ea01932ae0024397ab83ac1305f5', 'Zoë', '2026-12-25 23:00:38.647002+00', false);
INSERT INTO public.players VALUES ('7d66973f575382e87c02c5d973e86104', 'Player two', '2026-12-25 23:00:38.697988+00', false);
INSERT INTO public.receipts VALUES ('0c30ea01932ae0024397ab83ac1305f5', '66971f92c034356fe9eba5dc2ac67385298ea387b3d452dcf4e027fdb389128f', '6f9f1645089355c51b886bb02c5d907d1ea5820fb8487bf73e27847d189585b5', 200, '\x7b226964223a226639383533643237323861353465653636393434323966393933313230396162222c2270757a7a6c65223a22616261636f737461636b222c22737461747573223a22706c6179696e67222c226c6567616c5f6d6f766573223a5b223164222c223172222c223275222c223375225d2c226d6f76655f636f756e74223a342c22706172223a7b226c656e677468223a382c226f7074696d616c223a747275652c226c6f7765725f626f756e64223a387d2c22617474656d7074223a312c2262657374223a6e756c6c2c226173736973746564223a66616c73652c2276657273696f6e223a342c22637265617465645f6174223a22323032362d31322d32355432333a30303a33382e3736323539395a222c22757064617465645f6174223a22323032362d31322d32355432333a30303a33382e3933323930305a222c226368616c6c656e6765223a6e756c6c2c2273657474696e6773223a7b22737461636b73223a332c226465707468223a332c2273656564223a6e756c6c2c22646966666963756c7479223a6e756c6c7d2c2263617264223a7b22636f6465223a224241412d4142422d434343222c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d2c22646966666963756c7479223a2265617379227d2c22626f617264223a7b22746f705f726f77223a5b2241222c2242222c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241225d2c5b2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c227374617274223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241222c2241225d2c5b2242222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c22676f616c223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d7d', 4, NULL, '2026-12-25 23:00:38.943278+00', '5f501d1b5d21fe8011d14948b99da649', 1095, 1);
INSERT INTO public.shares VALUES (1, 'sh_dd0dff31bf2c68c17b4e1e8f4f55eede');
INSERT INTO public.tokens VALUES ('d69376900c111708ba63d0f70de1cdf8', '0c30ea01932ae0024397ab83ac1305f5', '61e769e2c29031c8e4217321324912e40be694eec84fc421f1da6f9bf474a218', NULL, '2026-12-25 23:00:38.669928+00');
INSERT INTO public.tokens VALUES ('859e6450047653850f0d4b25ebba9743', '7d66973f575382e87c02c5d973e86104', '3439e32c58be9c663a8bf8d7ffcedc43e186ee991f451ee055438e6807d0c599', NULL, '2026-12-25 23:00:38.710016+00');
INSERT INTO public.tokens VALUES ('31dba7237d889af11ee878a97e5e0a8c', '0c30ea01932ae0024397ab83ac1305f5', '15145f6316de3c9c9a85df186c3d13c03d27b748f3c45947d25a17f50efeb918', 'Phone', '2026-12-25 23:00:42.532754+00');
SELECT pg_catalog.setval('public.challenges_number_seq', 1, true);
SELECT pg_catalog.setval('public.entrants_number_seq', 2, true);
SELECT pg_catalog.setval('public.games_number_seq', 11, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (game, attempt);
ALTER TABLE ONLY public.best_lines
    ADD CONSTRAINT best_lines_pkey PRIMARY KEY (puzzle, goal);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_id_key UNIQUE (id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (number);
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
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
CREATE INDEX ix_challenges_maker ON public.challenges USING btree (maker);
CREATE INDEX ix_challenges_recount_after ON public.challenges USING btree (recount_after);
CREATE UNIQUE INDEX ix_entrants_challenge ON public.entrants USING btree (challenge, player);
CREATE INDEX ix_entrants_player ON public.entrants USING btree (player);
CREATE INDEX ix_entrants_rank ON public.entrants USING btree (challenge, standing, number, player);
CREATE UNIQUE INDEX ix_games_challenge ON public.games USING btree (challenge, owner, item) WHERE (challenge IS NOT NULL);
CREATE UNIQUE INDEX ix_games_id ON public.games USING btree (id);
CREATE INDEX ix_games_owner ON public.games USING btree (owner, number);
CREATE INDEX ix_games_owner_puzzle ON public.games USING btree (owner, puzzle, number);
CREATE INDEX ix_games_owner_puzzle_status ON public.games USING btree (owner, puzzle, status, number);
CREATE INDEX ix_games_owner_status ON public.games USING btree (owner, status, number);
CREATE INDEX ix_players_removed ON public.players USING btree (removed);
CREATE INDEX ix_receipts_client ON public.receipts USING btree (client, running_size);
CREATE INDEX ix_receipts_created_at ON public.receipts USING btree (created_at);
CREATE INDEX ix_receipts_game ON public.receipts USING btree (game);
CREATE UNIQUE INDEX ix_shares_key ON public.shares USING btree (key);
CREATE UNIQUE INDEX ix_tokens_hash ON public.tokens USING btree (hash);
CREATE INDEX ix_tokens_player ON public.tokens USING btree (player);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_maker_fkey FOREIGN KEY (maker) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_challenge_fkey FOREIGN KEY (challenge) REFERENCES public.challenges(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_game_fkey FOREIGN KEY (game) REFERENCES public.games(number) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
