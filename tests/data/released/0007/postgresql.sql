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
    recount_after character varying,
    code character varying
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
    standing character varying NOT NULL,
    name character varying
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
CREATE TABLE public.headcounts (
    challenge character varying NOT NULL,
    entrants integer NOT NULL
);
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
INSERT INTO public.alembic_version VALUES ('0007');
INSERT INTO public.attempts VALUES (3, 1, 'solved', 3, false, '2026-12-31 06:29:29.284699+00');
INSERT INTO public.attempts VALUES (10, 1, 'solved', 3, false, '2026-12-31 06:29:31.467373+00');
INSERT INTO public.best_lines VALUES ('abacostack', '......./BAEA-DBEE-CCCE-DBAD-ADBC', '5u 5l 4l 4u 5u 3l 4l 5l 5u 5r 5u 2l 1l 3l 2l 4d 5l 3u 3l 4l 3d 2r 3r 4r 2u 2r 3r 1r 2r 1u 1r 1u 5d 4r 3r 2r 1r 5d 4r 3r 2r 1u 1r 0r 5d 4r 3r 3u 5d 4r 4u 1d 2l 1d 2u 2l 1l 2u 2l 1d 2u 2l 3l 4l 4u 2d 3l 4l 5l 2d 1r 0r 2d 3l 4l 2d 1r 4u 4r 3r 2r 4d 3r 4d 5l 6l 4d 5l 3u 3l 2l 4l 3l 3u 3r 4r 3u 3r 2r 1r 3d 4l 5l 3d 4l 3d 2r 3d', 82);
INSERT INTO public.best_lines VALUES ('hanoi', '4:33333
4:10320', '1>2 3>1 0>1 0>3 2>0 2>3 1>2 1>3 2>3 0>3', 10);
INSERT INTO public.best_lines VALUES ('hanoi', '4:3333
4:0120', '0>1 0>3 1>0 2>3 1>3 0>3', 6);
INSERT INTO public.best_lines VALUES ('hanoi', '5:1111
5:0123', '1>4 3>1 2>1 4>1 0>1', 5);
INSERT INTO public.challenges VALUES (1, '3ad3079516a44f81e99cbd752308b975', '88e0c8ed5219d67c87ee03028c99d6e5', 'Week one', '[["hanoi","{\"blocks\":2,\"target_peg\":2,\"pegs\":3}","00","22"],["abacostack","{\"stacks\":3,\"depth\":3,\"seed\":null,\"difficulty\":null}","...../AAA-BBB-CCC","...../BAA-ABB-CCC"],["hanoi","{\"blocks\":4,\"target_peg\":3,\"pegs\":4}","4:0120","4:3333"],["hanoi","{\"blocks\":4,\"target_peg\":1,\"pegs\":5}","5:0123","5:1111"]]', NULL, '2026-12-31 06:29:31.387895+00', NULL, 'PCN2BH8H');
INSERT INTO public.challenges VALUES (2, 'f78288a51c02567f939f3b6db62d28e2', '88e0c8ed5219d67c87ee03028c99d6e5', 'Closed', '[["hanoi","{\"blocks\":2,\"target_peg\":2,\"pegs\":3}","00","22"],["hanoi","{\"blocks\":2,\"target_peg\":2,\"pegs\":3}","00","22"]]', '2026-12-31 06:29:31.66945+00', '2026-12-31 06:29:31.614503+00', NULL, 'GBSZXH7Q');
INSERT INTO public.entrants VALUES (1, '3ad3079516a44f81e99cbd752308b975', '88e0c8ed5219d67c87ee03028c99d6e5', '{"1":[false,4,"2026-12-31T06:29:31.422063Z"]}', '989800000004001798698571422063', NULL);
INSERT INTO public.entrants VALUES (2, '3ad3079516a44f81e99cbd752308b975', '03e4237915144f34a47efe5d44ab5dbc', '{"1":[false,3,"2026-12-31T06:29:31.467373Z"],"2":[true,8,"2026-12-31T06:29:31.533113Z"]}', '989700000011001798698571533113', 'Second student');
INSERT INTO public.entrants VALUES (3, 'f78288a51c02567f939f3b6db62d28e2', '03e4237915144f34a47efe5d44ab5dbc', '{"1":[false,3,"2026-12-31T06:29:31.642227Z"]}', '989800000003001798698571642227', NULL);
INSERT INTO public.games VALUES (10, '3a2fbcc0ee0f24aead65f0b550b74ed5', '03e4237915144f34a47efe5d44ab5dbc', 'hanoi', '{"blocks":2,"target_peg":2,"pegs":3}', '00', '22', '00', 'playing', 2, 0, 3, false, 3, 3, 3, '2026-12-31 06:29:31.457696+00', '2026-12-31 06:29:31.47598+00', NULL, false, 3, '3ad3079516a44f81e99cbd752308b975', 1);
INSERT INTO public.games VALUES (1, 'e3466def3f29e9d8739ab5cf594e0c03', '88e0c8ed5219d67c87ee03028c99d6e5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', 'AB.../AA-BB-CCC', 'playing', 1, 4, NULL, false, 8, 8, 4, '2026-12-31 06:29:29.170243+00', '2026-12-31 06:29:29.212483+00', NULL, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2, '47698a94db528e312e0f46ee32402590', '88e0c8ed5219d67c87ee03028c99d6e5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../BAA-ABB-CCC', 'solved', 1, 8, 8, false, 8, 8, 2, '2026-12-31 06:29:29.258666+00', '2026-12-31 06:29:29.268317+00', '2026-12-31 06:29:29.268244+00', false, 8, NULL, NULL);
INSERT INTO public.games VALUES (3, 'c0d589078bee38fa9f7c85f243950511', '88e0c8ed5219d67c87ee03028c99d6e5', 'hanoi', '{"blocks":2,"target_peg":2,"pegs":3}', '00', '22', '00', 'playing', 2, 0, 3, true, 3, 3, 4, '2026-12-31 06:29:29.276018+00', '2026-12-31 06:29:29.304107+00', NULL, true, 3, NULL, NULL);
INSERT INTO public.games VALUES (4, '82ff69b0004d439f6859d18c9a1a0617', '03e4237915144f34a47efe5d44ab5dbc', 'hanoi', '{"blocks":3,"target_peg":2,"pegs":3}', '000', '222', '222', 'solved', 1, 7, 7, true, 7, 7, 3, '2026-12-31 06:29:29.311774+00', '2026-12-31 06:29:29.339061+00', '2026-12-31 06:29:29.339001+00', true, NULL, NULL, NULL);
INSERT INTO public.games VALUES (11, '89c2d286ae1467aca5640e929accc6b0', '03e4237915144f34a47efe5d44ab5dbc', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '...../BAA-ABB-CCC', 'solved', 1, 8, 8, true, 8, 8, 3, '2026-12-31 06:29:31.495876+00', '2026-12-31 06:29:31.533192+00', '2026-12-31 06:29:31.533113+00', true, NULL, '3ad3079516a44f81e99cbd752308b975', 2);
INSERT INTO public.games VALUES (5, '287b74f7b0f48867a87081b99495d1f5', '03e4237915144f34a47efe5d44ab5dbc', 'abacostack', '{"stacks":5,"depth":4,"seed":"kept","difficulty":null}', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '......./BAEA-DBEE-CCCE-DBAD-ADBC', '.A...../AAA-BBBB-CCCC-DDDD-EEEE', 'playing', 1, 1, NULL, true, 108, 82, 3, '2026-12-31 06:29:30.278124+00', '2026-12-31 06:29:31.314409+00', NULL, true, NULL, NULL, NULL);
INSERT INTO public.games VALUES (6, 'e88b9dff2adb42cbade54ec00bb1f2b4', 'guest', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '.A.../AA-BBB-CCC', 'quit', 1, 1, NULL, false, 8, 8, 3, '2026-12-31 06:29:31.332962+00', '2026-12-31 06:29:31.348084+00', '2026-12-31 06:29:31.348075+00', false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (7, '08a063f215c837a35bbf31eae47e80af', 'guest', 'hanoi', '{"blocks":5,"target_peg":3,"pegs":4}', '4:10320', '4:33333', '4:00320', 'playing', 1, 1, NULL, false, 10, 10, 2, '2026-12-31 06:29:31.359044+00', '2026-12-31 06:29:31.368017+00', NULL, false, NULL, NULL, NULL);
INSERT INTO public.games VALUES (8, '73653b16aa4d49c10229e0e4a502e7ba', '88e0c8ed5219d67c87ee03028c99d6e5', 'hanoi', '{"blocks":2,"target_peg":2,"pegs":3}', '00', '22', '22', 'solved', 1, 4, 4, false, 3, 3, 2, '2026-12-31 06:29:31.409682+00', '2026-12-31 06:29:31.422122+00', '2026-12-31 06:29:31.422063+00', false, 4, '3ad3079516a44f81e99cbd752308b975', 1);
INSERT INTO public.games VALUES (9, 'b30e1e4942c50ce236603e53e7faa301', '88e0c8ed5219d67c87ee03028c99d6e5', 'abacostack', '{"stacks":3,"depth":3,"seed":null,"difficulty":null}', '...../AAA-BBB-CCC', '...../BAA-ABB-CCC', '.A.../AA-BBB-CCC', 'playing', 1, 1, NULL, false, 8, 8, 2, '2026-12-31 06:29:31.440454+00', '2026-12-31 06:29:31.446653+00', NULL, false, NULL, '3ad3079516a44f81e99cbd752308b975', 2);
INSERT INTO public.games VALUES (12, 'c7edcb03c59d7d711ffd2ab2c8aff99d', '03e4237915144f34a47efe5d44ab5dbc', 'hanoi', '{"blocks":4,"target_peg":3,"pegs":4}', '4:0120', '4:3333', '4:0120', 'playing', 1, 0, NULL, true, 6, 6, 2, '2026-12-31 06:29:31.555216+00', '2026-12-31 06:29:31.576649+00', NULL, true, NULL, '3ad3079516a44f81e99cbd752308b975', 3);
INSERT INTO public.games VALUES (13, 'b6034f8f46e69b14466f047e3d372d85', '03e4237915144f34a47efe5d44ab5dbc', 'hanoi', '{"blocks":2,"target_peg":2,"pegs":3}', '00', '22', '22', 'solved', 1, 3, 3, false, 3, 3, 2, '2026-12-31 06:29:31.627972+00', '2026-12-31 06:29:31.642288+00', '2026-12-31 06:29:31.642227+00', false, 3, 'f78288a51c02567f939f3b6db62d28e2', 1);
INSERT INTO public.games VALUES (14, '1d0d4b93bcc17c46628975e2812c928f', '03e4237915144f34a47efe5d44ab5dbc', 'hanoi', '{"blocks":2,"target_peg":2,"pegs":3}', '00', '22', '22', 'solved', 1, 3, 3, false, 3, 3, 2, '2026-12-31 06:29:31.661237+00', '2026-12-31 06:29:31.702333+00', '2026-12-31 06:29:31.702273+00', false, 3, 'f78288a51c02567f939f3b6db62d28e2', 2);
INSERT INTO public.headcounts VALUES ('3ad3079516a44f81e99cbd752308b975', 2);
INSERT INTO public.headcounts VALUES ('f78288a51c02567f939f3b6db62d28e2', 1);
INSERT INTO public.lines VALUES (5, 'par', '......./AAAA-BBBB-CCCC-DDDD-EEEE', '5u 5l 4l 4u 5u 3l 4l 5l 5u 5r 5u 2l 1l 3l 2l 4d 5l 3u 3l 4l 3d 2r 3r 4r 2u 2r 3r 1r 2r 1u 1r 1u 5d 4r 3r 2r 1r 5d 4r 3r 2r 1u 1r 0r 5d 4r 3r 3u 5d 4r 4u 1d 2l 1d 2u 2l 1l 2u 2l 1d 2u 2l 3l 4l 4u 2d 3l 4l 5l 2d 1r 0r 2d 3l 4l 2d 1r 4u 4r 3r 2r 4d 3r 4d 5l 6l 4d 5l 3u 3l 2l 4l 3l 3u 3r 4r 3u 3r 2r 1r 3d 4l 5l 3d 4l 3d 2r 3d', 82);
INSERT INTO public.lines VALUES (5, 'hints', '.A...../AAA-BBBB-CCCC-DDDD-EEEE', '5u 5l 5u 4l 5l 5u 3l 4l 5l 5u 1d 2l 1l 5r 2u 2l 3l 2d 3u 3l 4l 3d 2r 3r 4r 1r 2r 3r 1u 1r 2r 1u 1r 5d 4r 5d 4u 4r 3r 3u 5d 4r 3r 2r 2u 3d 2r 1u 1r 0r 5d 1d 2l 1d 2u 2l 1l 2u 2l 1d 2u 2l 3l 4l 2d 3l 2d 1r 0r 2d 4u 4l 3l 3u 2d 1r 4u 4r 3r 2r 4d 3r 4d 5l 6l 4d 5l 3u 3l 2l 1l 3u 3l 2l 3u 3l 4l 3d 2r 1r 0r 3d 2r 1r 3d 2r 3d', 85);
INSERT INTO public.lines VALUES (7, 'par', '4:10320', '1>2 3>1 0>1 0>3 2>0 2>3 1>2 1>3 2>3 0>3', 10);
INSERT INTO public.lines VALUES (11, 'par', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (11, 'hints', '...../AAA-BBB-CCC', '1u 1r 2r 2u 2l 1d 3l 2d', 8);
INSERT INTO public.lines VALUES (12, 'par', '4:0120', '0>1 0>3 1>0 2>3 1>3 0>3', 6);
INSERT INTO public.lines VALUES (12, 'hints', '4:0120', '0>1 0>3 1>0 2>3 1>3 0>3', 6);
INSERT INTO public.moves VALUES (1, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (1, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (1, 1, 3, '2u', 'A.B../AA-BB-CCC');
INSERT INTO public.moves VALUES (1, 1, 4, '2l', 'AB.../AA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (2, 1, 2, '1l', 'A..../AA-BBB-CCC');
INSERT INTO public.moves VALUES (2, 1, 3, '2u', 'A.B../AA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 4, '2l', 'AB.../AA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 5, '1d', 'A..../BAA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 6, '0r', '.A.../BAA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 7, '1r', '..A../BAA-BB-CCC');
INSERT INTO public.moves VALUES (2, 1, 8, '2d', '...../BAA-ABB-CCC');
INSERT INTO public.moves VALUES (3, 1, 1, '0>1', '10');
INSERT INTO public.moves VALUES (3, 1, 2, '0>2', '12');
INSERT INTO public.moves VALUES (3, 1, 3, '1>2', '22');
INSERT INTO public.moves VALUES (4, 1, 1, '0>2', '200');
INSERT INTO public.moves VALUES (4, 1, 2, '0>1', '210');
INSERT INTO public.moves VALUES (4, 1, 3, '2>1', '110');
INSERT INTO public.moves VALUES (4, 1, 4, '0>2', '112');
INSERT INTO public.moves VALUES (4, 1, 5, '1>0', '012');
INSERT INTO public.moves VALUES (4, 1, 6, '1>2', '022');
INSERT INTO public.moves VALUES (4, 1, 7, '0>2', '222');
INSERT INTO public.moves VALUES (5, 1, 1, '1u', '.A...../AAA-BBBB-CCCC-DDDD-EEEE');
INSERT INTO public.moves VALUES (6, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (7, 1, 1, '1>0', '4:00320');
INSERT INTO public.moves VALUES (8, 1, 1, '0>2', '20');
INSERT INTO public.moves VALUES (8, 1, 2, '2>1', '10');
INSERT INTO public.moves VALUES (8, 1, 3, '0>2', '12');
INSERT INTO public.moves VALUES (8, 1, 4, '1>2', '22');
INSERT INTO public.moves VALUES (9, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (10, 1, 1, '0>1', '10');
INSERT INTO public.moves VALUES (10, 1, 2, '0>2', '12');
INSERT INTO public.moves VALUES (10, 1, 3, '1>2', '22');
INSERT INTO public.moves VALUES (11, 1, 1, '1u', '.A.../AA-BBB-CCC');
INSERT INTO public.moves VALUES (11, 1, 2, '1r', '..A../AA-BBB-CCC');
INSERT INTO public.moves VALUES (11, 1, 3, '2r', '...A./AA-BBB-CCC');
INSERT INTO public.moves VALUES (11, 1, 4, '2u', '..BA./AA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 5, '2l', '.B.A./AA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 6, '1d', '...A./BAA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 7, '3l', '..A../BAA-BB-CCC');
INSERT INTO public.moves VALUES (11, 1, 8, '2d', '...../BAA-ABB-CCC');
INSERT INTO public.moves VALUES (13, 1, 1, '0>1', '10');
INSERT INTO public.moves VALUES (13, 1, 2, '0>2', '12');
INSERT INTO public.moves VALUES (13, 1, 3, '1>2', '22');
INSERT INTO public.moves VALUES (14, 1, 1, '0>1', '10');
INSERT INTO public.moves VALUES (14, 1, 2, '0>2', '12');
INSERT INTO public.moves VALUES (14, 1, 3, '1>2', '22');
INSERT INTO public.players VALUES ('guest', 'Guest', '2026-12-31 06:29:28.909531+00', false);
INSERT INTO public.players VALUES ('nobody', '', '2026-12-31 06:29:28.909531+00', true);
INSERT INTO public.players VALUES ('88e0c8ed5219d67c87ee03028c99d6e5', 'Zoë', '2026-12-31 06:29:29.126348+00', false);
INSERT INTO public.players VALUES ('03e4237915144f34a47efe5d44ab5dbc', 'Player two', '2026-12-31 06:29:29.141938+00', false);
INSERT INTO public.receipts VALUES ('88e0c8ed5219d67c87ee03028c99d6e5', '894895d953268e1b5e3bbe2a263e4603789148466a11c74d49333fb58d9a818b', '6f9f1645089355c51b886bb02c5d907d1ea5820fb8487bf73e27847d189585b5', 200, '\x7b226964223a226533343636646566336632396539643837333961623563663539346530633033222c2270757a7a6c65223a22616261636f737461636b222c22737461747573223a22706c6179696e67222c226c6567616c5f6d6f766573223a5b223164222c223172222c223275222c223375225d2c226d6f76655f636f756e74223a342c22706172223a7b226c656e677468223a382c226f7074696d616c223a747275652c226c6f7765725f626f756e64223a387d2c22617474656d7074223a312c2262657374223a6e756c6c2c22626573745f756e6169646564223a6e756c6c2c226173736973746564223a66616c73652c2276657273696f6e223a342c22637265617465645f6174223a22323032362d31322d33315430363a32393a32392e3137303234335a222c22757064617465645f6174223a22323032362d31322d33315430363a32393a32392e3231323438335a222c226368616c6c656e6765223a6e756c6c2c2273657474696e6773223a7b22737461636b73223a332c226465707468223a332c2273656564223a6e756c6c2c22646966666963756c7479223a6e756c6c7d2c2263617264223a7b22636f6465223a224241412d4142422d434343222c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d2c22646966666963756c7479223a2265617379227d2c22626f617264223a7b22746f705f726f77223a5b2241222c2242222c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241225d2c5b2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c227374617274223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2241222c2241222c2241225d2c5b2242222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d2c22676f616c223a7b22746f705f726f77223a5b6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c2c6e756c6c5d2c22737461636b73223a5b5b2242222c2241222c2241225d2c5b2241222c2242222c2242225d2c5b2243222c2243222c2243225d5d7d7d', 4, NULL, '2026-12-31 06:29:29.213585+00', '4e84cb4235d65d5365e631046c60c573', 1115, 1);
INSERT INTO public.shares VALUES (1, 'sh_3a56beffdfe90af4d489adc406a3ea56');
INSERT INTO public.tokens VALUES ('66b10b713964be3f9ab3ccba2f012a21', '88e0c8ed5219d67c87ee03028c99d6e5', '853afa85df2c4294559e9509162ff1863e9d6791e6138440b0f180f6c4eeb8a3', NULL, '2026-12-31 06:29:29.132681+00');
INSERT INTO public.tokens VALUES ('baa41d465d2bb1c57b9b5caa2674b80b', '03e4237915144f34a47efe5d44ab5dbc', '5c00be5394f43f07c07e95fecb31ca36598d523f72255ab37988c08de34e145b', NULL, '2026-12-31 06:29:29.145289+00');
INSERT INTO public.tokens VALUES ('a3383a6a3ad7a50cce6688224bae0cd7', '88e0c8ed5219d67c87ee03028c99d6e5', 'ed7fe3e1d275a97673cbbc3d83760877d1da2de5963fad7ae5a54ac9a7656435', 'Phone', '2026-12-31 06:29:29.158449+00');
SELECT pg_catalog.setval('public.challenges_number_seq', 2, true);
SELECT pg_catalog.setval('public.entrants_number_seq', 3, true);
SELECT pg_catalog.setval('public.games_number_seq', 14, true);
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
ALTER TABLE ONLY public.headcounts
    ADD CONSTRAINT headcounts_pkey PRIMARY KEY (challenge);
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
CREATE UNIQUE INDEX ix_challenges_code ON public.challenges USING btree (code);
CREATE INDEX ix_challenges_maker ON public.challenges USING btree (maker);
CREATE INDEX ix_challenges_recount_after ON public.challenges USING btree (recount_after);
CREATE UNIQUE INDEX ix_entrants_challenge ON public.entrants USING btree (challenge, player);
CREATE INDEX ix_entrants_player ON public.entrants USING btree (player);
CREATE INDEX ix_entrants_rank ON public.entrants USING btree (challenge, standing, number, player);
CREATE UNIQUE INDEX ix_games_challenge ON public.games USING btree (challenge, owner, item) WHERE (challenge IS NOT NULL);
CREATE UNIQUE INDEX ix_games_id ON public.games USING btree (id);
CREATE INDEX ix_games_owner ON public.games USING btree (owner, number);
CREATE INDEX ix_games_owner_goal ON public.games USING btree (owner, goal, number);
CREATE INDEX ix_games_owner_goal_status ON public.games USING btree (owner, goal, status, number);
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
ALTER TABLE ONLY public.headcounts
    ADD CONSTRAINT headcounts_challenge_fkey FOREIGN KEY (challenge) REFERENCES public.challenges(id) ON DELETE CASCADE;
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
