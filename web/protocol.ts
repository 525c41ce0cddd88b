// Generated from the server's types by `python -m scripts.client.protocol`. Do not edit.

export const PAST_GAMES_LISTED = 100;

export const MOST_LIST_WORDS = 2000;

export type GameName = "case" | "party" | "wordde";

export type PlayMove =
  | SetSecret
  | Guess
  | Propose
  | Review
  | Challenge
  | Correct
  | SetTimer
  | GiveUp
  | EndRound
  | NextRound
  | Open
  | Ask
  | WorddePropose
  | Answer
  | Mark
  | AskHint
  | Accuse
  | GiveUpCase;

export type PlayEvent =
  | SidesDrawn
  | SecretSet
  | Guessed
  | Proposed
  | Reviewed
  | Challenged
  | Corrected
  | Forfeited
  | GaveUp
  | RoundStopped
  | TimerSet
  | ClocksHeld
  | ClocksRestarted
  | RoundEnded
  | NextRoundBegan
  | Dealt
  | ClueGiven
  | RoundBegan
  | AnswersCalled
  | Answered
  | Marked
  | HintAsked
  | ClueProposed
  | Scored
  | CaseDealt
  | CaseAsked
  | CaseAccused
  | CaseGivenUp
  | CaseClosed;

export type PlayView = PartyView | WordDeView | CaseView;

export type Assist = PartyAssist | WordDeAssist | CaseAssist;

export type Report = PartyReport | WordDeReport | CaseReport;

export type Timer = 60 | 90 | null;

export type WordFault =
  | "abbreviation"
  | "apostrophe"
  | "denied"
  | "foreign"
  | "fragment"
  | "hyphen"
  | "plural"
  | "proper_noun"
  | "roman_numeral"
  | "unknown";

export type Ending = "cut_short" | "gave_up" | "missed" | "solved";

export type PartyPhase = "finished" | "guessing" | "round_over" | "secret";

export type LetterState = "absent" | "green" | "yellow";

export type SideStatus = "cut_short" | "gave_up" | "guessing" | "host" | "missed" | "solved" | "waiting";

export type Sight = "letters" | "secret" | "totals";

export type Pencil = "maybe" | "no" | "yes";

export type WordDePhase = "answering" | "asking" | "finished" | "opening";

export type StepRule = "clue" | "overlap" | "place" | "size" | "suppose";

export type CasePhase = "asking" | "finished";

export type Level = "easy" | "expert" | "normal";

export type Code =
  | "bad_answer"
  | "bad_name"
  | "bad_rejoin_code"
  | "bad_request"
  | "bad_room_name"
  | "bad_secret"
  | "bad_target"
  | "bad_token"
  | "bad_word"
  | "clue_used"
  | "coarse_word"
  | "game_in_progress"
  | "hard_mode"
  | "name_taken"
  | "no_approval"
  | "no_own_agent"
  | "no_such_game"
  | "no_such_room"
  | "not_allowed"
  | "not_enough_players"
  | "not_found"
  | "rate_limited"
  | "repeated_letters"
  | "room_full"
  | "room_locked"
  | "room_taken"
  | "server_fault"
  | "stale"
  | "teams_needed"
  | "too_large"
  | "unavailable"
  | "unknown_word";

export type Status = "finished" | "lobby" | "playing";

export type NewsKind = "daily" | "ended" | "reminder" | "seat" | "turn";

export type Channel = "room" | "team";

export type Reaction = "🎉" | "👍" | "👏" | "🔥" | "😂" | "😭" | "😮" | "🤔";

export type ServerFrame =
  | ViewFrame
  | PatchFrame
  | AckFrame
  | ErrorFrame
  | PongFrame
  | SignalFrame
  | HistoryFrame
  | ChatFrame
  | NoticeFrame;

export type AnyMove =
  | Start
  | Leave
  | Rename
  | SignOutOthers
  | Chat
  | Configure
  | ChangeSettings
  | SetWords
  | AddBot
  | Remove
  | AllowBack
  | AnswerDoor
  | Mute
  | DeleteLine
  | GiveNeutralName
  | JoinTeam
  | SplitTeams
  | SitOut
  | Lock
  | Abandon
  | HandOver
  | CallStandIn
  | DismissStandIn
  | CatchUp
  | Vote
  | SetSecret
  | Guess
  | Propose
  | Review
  | Challenge
  | Correct
  | SetTimer
  | GiveUp
  | EndRound
  | NextRound
  | Open
  | Ask
  | WorddePropose
  | Answer
  | Mark
  | AskHint
  | Accuse
  | GiveUpCase;

export type ClientFrame =
  | Hello
  | Ping
  | Signal
  | Start
  | Leave
  | Rename
  | SignOutOthers
  | Chat
  | Configure
  | ChangeSettings
  | SetWords
  | AddBot
  | Remove
  | AllowBack
  | AnswerDoor
  | Mute
  | DeleteLine
  | GiveNeutralName
  | JoinTeam
  | SplitTeams
  | SitOut
  | Lock
  | Abandon
  | HandOver
  | CallStandIn
  | DismissStandIn
  | CatchUp
  | Vote
  | SetSecret
  | Guess
  | Propose
  | Review
  | Challenge
  | Correct
  | SetTimer
  | GiveUp
  | EndRound
  | NextRound
  | Open
  | Ask
  | WorddePropose
  | Answer
  | Mark
  | AskHint
  | Accuse
  | GiveUpCase;

export interface Abandon {
  type: "abandon";
  game_number?: number | null;
  id?: string;
}

export interface Accuse {
  type: "accuse";
  rogues: string;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface AckFrame {
  type: "ack";
  id: string;
  seq: number;
}

export interface AddBot {
  type: "add_bot";
  level: Level;
  id?: string;
}

/** Let someone who was removed from this seat join again. */
export interface AllowBack {
  type: "allow_back";
  seat: string;
  id?: string;
}

export interface Analysis {
  progress: number;
  report: Report | null;
  preview?: Report | null;
}

export interface Answer {
  type: "answer";
  rogues: string;
  agents?: Record<string, string> | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

/** It names who is meant, so that nobody who has only just knocked gets in unseen. */
export interface AnswerDoor {
  type: "answer_door";
  seats: string[];
  let_in?: boolean;
  id?: string;
}

export interface Answered {
  type: "answered";
  by: string;
  rogues: string;
  agents: Record<string, string>;
}

export interface AnswersCalled {
  type: "answers_called";
}

export interface Ask {
  type: "ask";
  target: string;
  word: string;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface AskHint {
  type: "hint";
  explain?: boolean;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface BrokenClue {
  kind: "clue";
  row: string;
  reading: ClueReading;
  too_many: boolean;
}

export interface BrokenPlace {
  kind: "place";
  letter: string;
  holders: string[];
}

export interface BrokenSize {
  kind: "size";
  row: string;
  size: number;
  held: string;
  lacked: string;
  too_many: boolean;
}

export interface CallStandIn {
  type: "call_stand_in";
  seat: string;
  id?: string;
}

export interface CaseAccusation {
  rogues: string;
  right: boolean;
  cost: number;
  clues: number;
}

export interface CaseAccused {
  type: "accused";
  by: string;
  rogues: string;
  right: boolean;
  cost: number;
}

export interface CaseAsked {
  type: "asked";
  by: string;
  target: string;
  word: string;
  count: number;
}

export interface CaseAssist {
  game: "case";
  hint: StepHint | WrongMarkHint | ClashHint | NoHint;
}

export interface CaseClosed {
  type: "closed";
  solved: boolean;
  used: number;
  hints: number;
}

export interface CaseClue {
  target: string;
  word: string;
  count: number;
}

export interface CaseDealt {
  type: "dealt";
  seat: string;
  options: CaseOptions;
  hand: string;
  rivals: Record<string, string>;
  rogues: string;
  spares: string;
  clues: CaseClue[];
  limit: number;
  par: number | null;
  expert: CaseClue[];
  lesson: CaseLesson | null;
}

export interface CaseEnded {
  kind: "ended";
  solved: boolean;
  used: number;
  par: number | null;
  hints: number;
  event: number;
  title: string;
  text: string;
}

export interface CaseGivenUp {
  type: "gave_up";
  by: string;
}

export interface CaseLesson {
  rule: StepRule;
  goal: Record<string, string>;
  known: Record<string, Record<string, Pencil>>;
}

export interface CaseOptions {
  level: 1 | 2 | 3 | null;
  lesson: 1 | 2 | 3 | 4 | 5 | null;
}

export interface CaseQuestionReview {
  target: string;
  word: string;
  count: number;
  bits: number;
  suspects: number;
}

export interface CaseReport {
  game: "case";
  moments: (CaseSharpestQuestion | CaseSettled | CaseEnded)[];
  solved: boolean;
  used: number;
  par: number | null;
  hints: number;
  questions: CaseQuestionReview[];
  expert: CaseQuestionReview[];
  sure_after: number | null;
  rogues: CaseRogueReview[];
  version: number;
}

export interface CaseResult {
  solved: boolean;
  gave_up: boolean;
  rogues: string;
  hands: Record<string, string>;
  par: number | null;
  expert: CaseClue[];
}

export interface CaseRogueReview {
  letter: string;
  steps: (SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep)[] | null;
}

/** The question after which the clues allowed only the true rogues. */
export interface CaseSettled {
  kind: "settled";
  word: string;
  questions: number;
  event: number;
  title: string;
  text: string;
}

export interface CaseSharpestQuestion {
  kind: "sharpest_question";
  word: string;
  ruled_out: number;
  event: number;
  title: string;
  text: string;
}

export interface CaseView {
  game: "case";
  options: CaseOptions;
  phase: CasePhase;
  round: number;
  seat: string;
  hand: string | null;
  hand_size: number;
  revealed: string;
  rivals: string[];
  clues: CaseClue[];
  given: number;
  used: number;
  limit: number;
  accusations: CaseAccusation[];
  marks: Record<string, Record<string, Pencil>>;
  hint: HintRequest | null;
  hints: number;
  lesson: CaseLesson | null;
  result: CaseResult | null;
}

/** I have been shown this much of this game's news, and the end of every game before it. */
export interface CatchUp {
  type: "catch_up";
  game_number: number;
  count: number;
  ended?: boolean;
  id?: string;
}

export interface Challenge {
  type: "challenge";
  side: number;
  row?: number | null;
  word?: string | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

/** How the dictionary settled a challenge. */
export interface ChallengeResult {
  word: string;
  stands: boolean;
  reason: string | null;
  reason_kind: WordFault | null;
}

export interface Challenged {
  type: "challenged";
  by: string;
  side: number;
  word: string;
  fault: string | null;
  fault_kind: WordFault | null;
}

export interface ChangeSettings {
  type: "settings";
  settings: Record<string, unknown>;
  id?: string;
}

export interface Chat {
  type: "chat";
  text: string;
  channel?: Channel;
  call_owner?: boolean;
  id?: string;
}

export interface ChatFrame {
  type: "chat";
  line: number;
  seat: string;
  name: string;
  text: string;
  channel: Channel;
  call_owner: boolean;
  at: number;
}

export interface ClaimMade {
  room: string;
  seat: string;
  token: string;
  claim: string;
  expires_at: number;
}

export interface ClaimProgress {
  status: "approved" | "refused" | "waiting";
  voters_online: number;
  expires_at: number | null;
}

export interface ClaimView {
  claim: string;
  seat: string;
  votes: Record<string, boolean>;
  needed: number;
  expires_at: number;
}

/** No one mark is provably wrong, but they cannot all be right. */
export interface ClashHint {
  kind: "clash";
  broken: BrokenClue | BrokenSize | BrokenPlace;
}

export interface ClocksHeld {
  type: "clocks_held";
  stopped_at: number | null;
}

export interface ClocksRestarted {
  type: "clocks_restarted";
}

export interface Club {
  dates: string[];
  members: ClubMember[];
  language: string;
}

export interface ClubMember {
  seat: string;
  name: string;
  days: Day[];
}

export interface Clue {
  round: number;
  by: string;
  target: string;
  word: string;
  count: number;
  player?: string | null;
}

export interface ClueGiven {
  type: "clue_given";
  by: string;
  target: string;
  word: string;
  count: number;
}

export interface ClueProposal {
  word: string;
  target: string | null;
}

/** A clue offered to teammates. */
export interface ClueProposed {
  type: "clue_proposed";
  by: string;
  word: string;
  target: string | null;
}

/** What is known of a clue's letters. */
export interface ClueReading {
  clue: number;
  count: number;
  own: string;
  spare: string;
  held: string;
  lacked: string;
  nobody?: string;
}

/** The count is made up by the letters held, or needs every letter that is left. */
export interface ClueStep {
  rule: "clue";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  reading: ClueReading;
}

export interface Configure {
  type: "configure";
  game?: GameName | null;
  options?: Record<string, unknown> | null;
  id?: string;
}

export interface Correct {
  type: "correct";
  side: number;
  row: number;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface Corrected {
  type: "corrected";
  by: string | null;
  side: number;
  row: number;
  tiles: string;
}

export interface Credits {
  notices: string;
}

export interface DailyFigures {
  played: number;
  solved: number;
  streak: number;
  best_streak: number;
  scores: Record<string, number>;
}

/** One person's try at one puzzle. All after `finished` are null until it is. */
export interface Day {
  game: GameName;
  date: string;
  language: string;
  finished: boolean;
  solved: boolean | null;
  score: number | null;
  on_time: boolean | null;
  grid: string | null;
  game_id: string | null;
}

export interface Dealt {
  type: "dealt";
  hands: Record<string, string>;
  rogues: string;
  spares: string;
  first: string;
  options: WordDeOptions;
  teams?: Record<string, WordDeTeam>;
}

export interface DeleteLine {
  type: "delete_line";
  line: number;
  id?: string;
}

/** I am here: ends the warning, or takes the seat back from the stand-in. */
export interface DismissStandIn {
  type: "dismiss_stand_in";
  id?: string;
}

/** The owner's: whoever is still guessing scores a miss. */
export interface EndRound {
  type: "end_round";
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface EndedSubscription {
  endpoint: string;
}

export interface ErrorBody {
  code: Code;
  message: string;
  kind: RefusalKind;
  params: Record<string, string | number>;
  suggestion?: string | null;
}

export interface ErrorFrame {
  type: "error";
  id: string | null;
  code: Code;
  message: string;
  kind: RefusalKind;
  params: Record<string, string | number>;
}

export interface Export {
  name: string;
  created_at: number;
  seats: ExportedSeat[];
  days: Day[];
  games: MyGame[];
  records: unknown[];
  subscriptions: Subscription[];
}

export interface ExportedLine {
  at: number;
  text: string;
}

export interface ExportedSeat {
  room: string | null;
  seat: string;
  names: string[];
  chat: ExportedLine[];
}

/** A cell of the clue board that the seat's knowledge settles. */
export interface Fact {
  holds: boolean;
  clue: number | null;
}

export interface Forfeited {
  type: "forfeited";
  side: number;
}

export interface GameRecord {
  format: number;
  game_id: string;
  game: GameName;
  options: Record<string, unknown>;
  started_at: number;
  finished_at: number;
  players: RecordedPlayer[];
  events: RecordedEvent[];
  scores: Record<string, number>;
  winners: string[];
  language: string;
  daily: string | null;
}

export interface GameTally {
  played: number;
  won: number;
}

/** A guess that still awaited review is taken back. */
export interface GaveUp {
  type: "gave_up";
  by: string;
  side: number;
}

export interface GiveNeutralName {
  type: "neutral_name";
  seat: string;
  id?: string;
}

export interface GiveUp {
  type: "give_up";
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface GiveUpCase {
  type: "give_up";
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface Guess {
  type: "guess";
  word: string;
  row?: number | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface Guessed {
  type: "guessed";
  by: string;
  side: number;
  word: string;
  tiles: string | null;
  by_bot: boolean;
}

export interface HandOver {
  type: "hand_over";
  seat: string;
  id?: string;
}

export interface Health {
  status: "ok";
}

export interface HeldSeat {
  room: string;
  seat: string;
  token: string;
  name: string;
}

export interface Hello {
  type: "hello";
  token?: string | null;
  tv_key?: string | null;
  patches?: boolean;
}

export interface HintAsked {
  type: "hint_asked";
  by: string;
  explain: boolean;
}

/** The last request, with the position that it was made in, so that its hint stays still while the game goes on. */
export interface HintRequest {
  number: number;
  explain: boolean;
  marks: Record<string, Record<string, Pencil>>;
  clues: number;
  revealed: string;
}

/** The room's latest finished games, oldest first. For seats only: after the first view, and as each ends. */
export interface HistoryFrame {
  type: "history";
  games: PastGame[];
}

export interface JoinTeam {
  type: "join_team";
  team: number;
  seat?: string | null;
  id?: string;
}

export interface LanguageView {
  code: string;
  alphabet: string;
  word_length: number;
  agents: string;
}

/** The round before, as it was revealed, for whoever was still looking when the next began. */
export interface LastRound {
  round: number;
  host: number | null;
  secret: string | null;
  rare: boolean;
  secret_by_bot: boolean;
  sides: RowView[][];
}

export interface Leave {
  type: "leave";
  id?: string;
}

export interface Lock {
  type: "lock";
  locked?: boolean;
  id?: string;
}

export interface Mark {
  type: "mark";
  row: string;
  letter: string;
  mark: Pencil | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface Marked {
  type: "marked";
  by: string;
  row: string;
  letter: string;
  mark: Pencil | null;
}

export interface Me {
  name: string;
  now: number;
  rooms: MyRoom[];
  daily: Record<string, DailyFigures>;
  days: Day[];
  first_date: string;
  last_date: string;
}

/** What a seat has yet to be shown. News is counted in Word Party's reveals, or WordDe's clues, spares and end. */
export interface Missed {
  seen: number;
  count: number;
  games: number[];
}

/** Whoever made a move: a seat's own player, or a bot in that person's place. */
export interface Mover {
  seat: string;
  stand_in: boolean | null;
}

export interface Mute {
  type: "mute";
  seat: string;
  muted?: boolean;
  id?: string;
}

export interface MyGame {
  game_id: string;
  game: GameName;
  seat: string;
  finished_at: number;
  won: boolean;
}

export interface MyHistory {
  days: Day[];
  tallies: Record<string, GameTally>;
  games: MyGame[];
}

export interface MyPush {
  key: string;
  subscriptions: Subscription[];
}

export interface MyRoom {
  room: string;
  seat: string;
  game: GameName;
  status: Status;
  your_turn: boolean;
  people: number;
  waiting_since: number | null;
  slow: boolean;
  missed_result: boolean;
}

export interface NewClaim {
  name: string;
  browser: string | null;
}

export interface NewDaily {
  game: GameName;
  date: string;
  language?: string;
}

export interface NewRoom {
  name: string;
  game: GameName;
  room?: string | null;
  options?: Record<string, unknown> | null;
  settings?: Record<string, unknown> | null;
  person?: string | null;
  code?: string | null;
}

export interface NewSeat {
  name: string;
  rejoin_code?: string | null;
  next_game?: boolean;
  person?: string | null;
  browser?: string | null;
  knock?: boolean;
}

/** A browser's `PushSubscription`, with what its owner wants of it. */
export interface NewSubscription {
  endpoint: string;
  keys: SubscriptionKeys;
  kinds: NewsKind[];
  utc_offset: number;
}

export interface NextRound {
  type: "next_round";
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface NextRoundBegan {
  type: "next_round_began";
  by: string | null;
}

export interface NoHint {
  kind: "none";
  solved: boolean;
}

/** Reads as `name`, if there is one, and then `text`. It is numbered along with the chat. */
export interface NoticeFrame {
  type: "notice";
  line: number;
  kind:
    | "deleted"
    | "erased"
    | "game"
    | "joined"
    | "left"
    | "lock"
    | "neutral_name"
    | "new_device"
    | "owner"
    | "renamed"
    | "sat_out"
    | "stand_in"
    | "tv_link";
  detail: NoticeDetail;
  params: Record<string, string | number>;
  seat: string | null;
  name: string | null;
  at: number;
  text: string;
  deleted: number | null;
}

export interface Obstacle {
  code: Code;
  message: string;
  kind: RefusalKind;
  params: Record<string, string | number>;
}

export interface Open {
  type: "open";
  word: string;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

/** Whoever runs the room sees all of it, and anyone else only that they themselves are muted. */
export interface OrderView {
  muted: string[];
  at_door: Outsider[];
  removed: Outsider[];
}

export interface Outsider {
  seat: string;
  name: string;
}

/** The first clue limits how many of the shared letters the row holds, which settles the rest of the second. */
export interface OverlapStep {
  rule: "overlap";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  shared: string;
  bound: number;
  first: ClueReading;
  second: ClueReading;
}

export interface OwnSeat {
  room: string;
  token?: string | null;
}

/** The part of a view that depends on who is looking, or on the game's last move. */
export interface OwnView {
  you: string | null;
  rejoin_code: string | null;
  sign_ins: SignIn[];
  tv_key: string | null;
  claims: ClaimView[];
  waiting: Wait[];
  play: PlayView | null;
  assist: Assist | null;
  missed: Missed | null;
  order: OrderView | null;
}

/** For the Host: how many secrets still fit each side's tiles. None for the Host's own side. */
export interface PartyAssist {
  game: "party";
  words_left: (number | null)[];
}

export interface PartyBoardReport {
  side: number;
  solved: boolean;
  ending: Ending;
  rows_used: number;
  score: number;
  rows: PartyRowReport[];
  skill: number | null;
  luck: number | null;
}

export interface PartyFirstRow {
  kind: "first_row";
  by: Mover;
  word: string;
  event: number;
  title: string;
  text: string;
}

/** What a guess was worth, judged by the true tiles of the rows above it. */
export interface PartyGuessFigures {
  words_before: number;
  words_after: number;
  likely_after: string[];
  could_win: boolean;
  chance: number;
  expected: number;
  best: string;
  best_expected: number;
  best_words_after: number;
  skill: number;
  luck: number | null;
}

/** The guesses of one player, or of their stand-in. */
export interface PartyGuesserReport {
  by: Mover;
  guesses: number;
  skill: number;
  luck: number | null;
}

export interface PartyLastRow {
  kind: "last_row";
  by: Mover;
  word: string;
  event: number;
  title: string;
  text: string;
}

/** Sides that scored at least as well as the winners could not win, as their people had gone. */
export interface PartyLeaderLeft {
  kind: "leader_left";
  gone: number[];
  winners: number[];
  event: number;
  title: string;
  text: string;
}

export interface PartyLongShot {
  kind: "long_shot";
  by: Mover;
  word: string;
  words_before: number;
  event: number;
  title: string;
  text: string;
}

export interface PartyLuckyGuess {
  kind: "lucky_guess";
  by: Mover;
  word: string;
  words_before: number;
  words_after: number;
  event: number;
  title: string;
  text: string;
}

export interface PartyNearMiss {
  kind: "near_miss";
  by: Mover;
  word: string;
  secret: string;
  event: number;
  title: string;
  text: string;
}

export interface PartyOptions {
  fast: boolean;
  timer: Timer;
  review: "auto" | "host";
  teams: boolean;
  first_host: string | null;
  secrets: "any" | "everyday" | "list";
  host: "computer" | "fixed" | "rotate";
  rounds: number | null;
  hard: boolean;
}

export interface PartyReport {
  game: "party";
  moments: (
    | PartyWon
    | PartyTied
    | PartySolo
    | PartyLeaderLeft
    | PartyToughestWord
    | PartyFirstRow
    | PartyLastRow
    | PartyLongShot
    | PartyNearMiss
    | PartySharpGuess
    | PartyLuckyGuess
    | PartySecondChance
  )[];
  fast: boolean;
  hard: boolean;
  sides: PartySideReport[];
  rounds: PartyRoundReport[];
  version: number;
}

export interface PartyRoundReport {
  round: number;
  host: number | null;
  end_event: number;
  secret: PartySecretReport;
  boards: PartyBoardReport[];
}

/** A guess or a forfeit. Erased ones are listed too, so several may share a `row`. */
export interface PartyRowReport {
  event: number;
  row: number;
  by: string | null;
  word: string | null;
  tiles: string | null;
  true_tiles: string | null;
  fate: "challenged" | "erased" | "stood" | "unreviewed";
  wrong: boolean;
  corrected: boolean;
  misled: boolean;
  in_dictionary: boolean;
  figures: PartyGuessFigures | null;
}

export interface PartySecondChance {
  kind: "second_chance";
  by: Mover;
  word: string;
  corrected: string;
  event: number;
  title: string;
  text: string;
}

/** How hard the Host's word proved. */
export interface PartySecretReport {
  event: number;
  word: string;
  familiarity: "everyday" | "familiar" | "rare" | "unlisted";
  difficulty: "fair" | "fiendish" | "gentle" | "tough";
  par: number;
  table_mean: number | null;
  found_by: number;
  solver_path: string[];
  neighbours: string[];
}

export interface PartySharpGuess {
  kind: "sharp_guess";
  by: Mover;
  word: string;
  words_before: number;
  words_after: number;
  event: number;
  title: string;
  text: string;
}

/** One side's whole game. */
export interface PartySideReport {
  seats: string[];
  team: number | null;
  total: number;
  won: boolean;
  ranked: boolean;
  place: number | null;
  skill: number | null;
  luck: number | null;
  guessers: PartyGuesserReport[];
  name: string;
}

/** How a side did that raced alone. */
export interface PartySolo {
  kind: "solo";
  side: number;
  found: number;
  rounds: number;
  total: number;
  event: number;
  title: string;
  text: string;
}

export interface PartyTied {
  kind: "tied";
  sides: number[];
  total: number;
  event: number;
  title: string;
  text: string;
}

export interface PartyToughestWord {
  kind: "toughest_word";
  by: Mover | null;
  word: string;
  finders: Mover[];
  boards: number;
  missed: boolean;
  last_row: number | null;
  neighbours: string[];
  event: number;
  title: string;
  text: string;
}

export interface PartyView {
  game: "party";
  options: PartyOptions;
  phase: PartyPhase;
  round: number;
  host: number | null;
  side: number | null;
  timer: Timer;
  clocks_held: boolean;
  secret: string | null;
  rare: boolean | null;
  secret_by_bot: boolean;
  past_secrets: string[];
  last_round: LastRound | null;
  proposals: Record<string, string>;
  sides: SideView[];
  winners: number[] | null;
  rounds: number;
  public_board: number | null;
  found_in_row: number[];
  stopped: boolean;
  may_end_round: boolean;
}

/** The round in which the winner gained most on the runner-up. */
export interface PartyWon {
  kind: "won";
  side: number;
  by: Mover;
  alone: boolean;
  word: string;
  round: number;
  row: number | null;
  margin: number;
  event: number;
  title: string;
  text: string;
}

export interface PastGame {
  game_id: string;
  game_number: number;
  game: GameName;
  finished_at: number;
  winners: string[];
  winning_seats: string[];
}

/** In place of a view, for a socket that asked: what turns its last view into the new one. */
export interface PatchFrame {
  type: "patch";
  seq: number;
  now: number;
  ops: PatchOp[];
}

export interface PatchOp {
  op: "add" | "remove" | "replace";
  path: string;
  value: unknown;
}

export interface PersonKey {
  token: string;
}

export interface PersonName {
  name: string;
}

export interface Ping {
  type: "ping";
  hidden: boolean;
}

/** A letter is in just one place. */
export interface PlaceStep {
  rule: "place";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  holder: string | null;
  spares: number;
}

export interface PlayerView {
  seat: string;
  name: string;
  bot: boolean;
  online: boolean;
  team: number | null;
  level: Level | null;
  left: boolean;
  removed: boolean;
  stand_in: boolean;
  sitting_out: boolean;
  wins: number;
}

export interface PongFrame {
  type: "pong";
  now: number;
}

export interface Proof {
  steps: (SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep)[] | null;
}

export interface ProofRequest {
  row: string;
  letter: string;
}

export interface Propose {
  type: "propose";
  word: string;
  row?: number | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

/** A word offered to teammates. */
export interface Proposed {
  type: "proposed";
  by: string;
  side: number;
  word: string;
}

export interface PushMessage {
  rooms: RoomNews[];
  daily: boolean;
  waiting: number;
}

export interface QrCode {
  size: number;
  path: string;
}

export interface QrRequest {
  text: string;
}

export interface RecordedEvent {
  at: number;
  event: PlayEvent;
  by_bot: boolean | null;
}

export interface RecordedPlayer {
  seat: string;
  name: string;
  bot: Level | null;
  team: number | null;
  helped_by_bot: boolean;
  left: "left" | "removed" | null;
}

export interface Remove {
  type: "remove";
  seat: string;
  id?: string;
}

export interface Rename {
  type: "rename";
  name: string;
  id?: string;
}

export interface Replay {
  views: PlayView[];
  assists: Record<string, Assist | null>;
  language: LanguageView;
  patches: PatchOp[][];
}

export interface Reveals {
  views: PlayView[];
}

export interface Review {
  type: "review";
  side: number;
  tiles: string;
  row?: number | null;
  word?: string | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface Reviewed {
  type: "reviewed";
  by: string;
  side: number;
  tiles: string;
  wrong: boolean;
}

export interface RoomList {
  words: string[];
}

/** Nothing here is more than any watcher of the room could see. */
export interface RoomNews {
  kind: "ended" | "reminder" | "seat" | "turn";
  room: string;
  game: GameName;
  who: string | null;
  idle_at: number | null;
  at_door: boolean;
}

export interface RoomSettings {
  start: "anyone" | "owner";
  chat: "off" | "on" | "reactions";
  family: boolean;
  door: "open" | "waiting";
  pace: "live" | "slow";
  stand_ins: boolean;
  patience: "day" | "never" | "three_days";
  language: string;
}

export interface RoomSummary {
  room: string;
  game: GameName;
  status: Status;
  locked: boolean;
  you: string | null;
}

export interface RoundBegan {
  type: "round_began";
  round: number;
  revealed: string | null;
}

export interface RoundEnded {
  type: "round_ended";
  scores: (number | null)[];
  winners: number[] | null;
}

export interface RoundStopped {
  type: "round_stopped";
  by: string;
}

export interface RowView {
  state: "forfeited" | "pending" | "scored";
  green: number | null;
  yellow: number | null;
  word: string | null;
  tiles: string | null;
  wrong: boolean;
  corrected: boolean;
  by_bot: boolean;
}

export interface ScoreParts {
  rogues: number[];
  agents: Record<string, number>;
  total: number;
}

export interface Scored {
  type: "scored";
  parts: Record<string, ScoreParts>;
  winners: string[];
}

export interface SealedAnswer {
  round: number;
  by: string;
  rogues: string;
  agents: Record<string, string>;
  player?: string | null;
}

export interface SeatGranted {
  room: string;
  seat: string;
  token: string;
  at_door?: boolean;
}

export interface SecretSet {
  type: "secret_set";
  by: string | null;
  word: string;
  rare: boolean;
  by_bot: boolean;
}

/** The whole proof of a cell that came ready marked. */
export interface SeenStep {
  rule: "seen";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  where: "given" | "own" | "spare";
}

export interface ServerInfo {
  version: string;
  invite_url: string | null;
  languages: string[];
  family: boolean;
  needs_code: boolean;
  keeps_for: number | null;
  contact: string | null;
}

export interface SetSecret {
  type: "secret";
  word: string;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface SetTimer {
  type: "set_timer";
  seconds: Timer;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

/** Replace the room's own list of words. Text with nothing in it clears the list. */
export interface SetWords {
  type: "set_words";
  text: string;
  id?: string;
}

/** The part of a view that is the same for everyone, and that no move in a game changes. */
export interface SharedView {
  room: string;
  owner: string | null;
  owner_away: string | null;
  caretaker: boolean;
  locked: boolean;
  settings: RoomSettings;
  game: GameName;
  options: Record<string, unknown>;
  language: LanguageView;
  daily: string | null;
  word_count: number;
  fewest_teams: number;
  most_teams: number;
  status: Status;
  game_number: number;
  players: PlayerView[];
  bench: PlayerView[];
  departed: Record<string, string>;
  line_up: RecordedPlayer[];
  winners: string[];
  cannot_start: Obstacle | null;
  game_id: string | null;
}

export interface SideView {
  seats: string[];
  total: number;
  scores: (number | null)[];
  solved: boolean;
  may_guess: boolean;
  deadline: number | null;
  rows: RowView[];
  alphabet: Record<string, LetterState> | null;
  verdict: ChallengeResult | null;
  status: SideStatus;
  ranked: boolean;
  place: number | null;
  previous_place: number | null;
}

export interface SidesDrawn {
  type: "sides_drawn";
  sides: string[][];
  options: PartyOptions;
}

/** A further device opened a seat. */
export interface SignIn {
  at: number;
  approved: boolean;
}

/** Stop every other token of this seat from working, and change its rejoin code. */
export interface SignOutOthers {
  type: "sign_out_others";
  id?: string;
}

/** Passed on and never stored: a `Reaction` to everyone; letters being typed, or proposed, to teammates. */
export interface Signal {
  type: "signal";
  kind: "proposal" | "reaction" | "typing";
  text: string;
}

export interface SignalFrame {
  type: "signal";
  seat: string;
  kind: "proposal" | "reaction" | "typing";
  text: string;
}

/** Sit out the games to come or, with `out` false, play in them again. */
export interface SitOut {
  type: "sit_out";
  out?: boolean;
  seat?: string | null;
  id?: string;
}

/** The row is full, or needs every letter that is left. With clues, this is said of the letters outside them. */
export interface SizeStep {
  rule: "size";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  size: number;
  inside: number;
  held: string;
  lacked: string;
  spares: number;
}

export interface SkippedEntry {
  line: number;
  text: string;
  kind: "heading" | "not_letters" | "note" | "phrase" | "repeat" | "too_long" | "too_short" | "total";
}

export interface SplitTeams {
  type: "split_teams";
  teams: number;
  id?: string;
}

/** What the answer now called for is worth, for each right letter. */
export interface Stakes {
  rogue: number;
  agent: number | null;
}

export interface Start {
  type: "start";
  game_number?: number | null;
  id?: string;
}

/** Where to look for the next step. */
export interface StepHint {
  kind: "step";
  rule: StepRule;
  row: string;
  clues: number[];
  letters: string;
  step: SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep | null;
}

export interface Subscription {
  endpoint: string;
  kinds: NewsKind[];
  utc_offset: number;
  created_at: number;
}

export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}

export interface Suggestion {
  word: string;
  target: string | null;
}

/** Suppose the opposite of this one cell: the steps `within` follow, and then something is broken. */
export interface SupposeStep {
  rule: "suppose";
  clues: number[];
  row: string;
  letters: string;
  holds: boolean;
  within: (ClueStep | PlaceStep | SizeStep | OverlapStep)[];
  broken: BrokenClue | BrokenSize | BrokenPlace;
  spares: number;
}

export interface TimerSet {
  type: "timer_set";
  by: string;
  seconds: Timer;
}

export interface ViewFrame {
  type: "view";
  seq: number;
  now: number;
  view: RoomView;
}

/** Say whether the device that shows this claim's number belongs to the player whose seat it asks for. */
export interface Vote {
  type: "vote";
  claim: string;
  approve: boolean;
  id?: string;
}

/** A side that the game is waiting for. */
export interface Wait {
  seats: string[];
  idle_at: number;
  stand_in_at: number | null;
}

export interface WordCheck {
  word: string;
  written: string;
  why_not_guess: string | null;
  why_not_secret: string | null;
  rare: boolean;
  everyday: boolean;
  meaning: string | null;
  meaning_of: string | null;
}

export interface WordDeAnswerReview {
  event: number;
  round: number;
  rogues: WordDeNaming;
  agents: Record<string, WordDeNaming>;
  player?: string | null;
}

export interface WordDeAssist {
  game: "wordde";
  facts: Record<string, Record<string, Fact>>;
  odds: Record<string, Record<string, number>> | null;
  hint?: StepHint | WrongMarkHint | ClashHint | NoHint | null;
}

/** A familiar word that promised the asker clearly more or, in the opening, gave clearly less away. */
export interface WordDeBetterClue {
  word: string;
  target: string;
  count: number;
  expected: number;
  gave: number;
}

/** The question that did most for the leader's mean odds on the true rogues. */
export interface WordDeBreakthrough {
  kind: "breakthrough";
  round: number;
  question: WordDeQuestion;
  seat: string;
  before: number;
  after: number;
  event: number;
  title: string;
  text: string;
}

export interface WordDeClueReview {
  event: number;
  round: number;
  by: string;
  target: string;
  word: string;
  count: number;
  expected: number;
  taught: number;
  gave: Record<string, number>;
  better: WordDeBetterClue | null;
  player?: string | null;
}

export interface WordDeFirstSure {
  kind: "first_sure";
  round: number;
  question: WordDeQuestion | null;
  seats: string[];
  everyone: boolean;
  event: number;
  title: string;
  text: string;
}

/** Players who scored at least as well as the winners could not win, as they had gone. */
export interface WordDeLeaderLeft {
  kind: "leader_left";
  gone: string[];
  winners: string[];
  event: number;
  title: string;
  text: string;
}

/** A cell that could be proved when an answer was given, and that the answer went against. */
export interface WordDeMissedFact {
  seat: string;
  round: number;
  event: number;
  row: string;
  letter: string;
  holds: boolean;
  steps: (SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep)[];
}

/** The letters named for the rogues or for one opponent, beside the likeliest letters at that time. */
export interface WordDeNaming {
  named: string;
  points: number;
  expected: number;
  best: string;
  best_points: number;
  best_expected: number;
}

/** What one player could know just after the deal, a clue or the reveal of a spare. */
export interface WordDeOddsPoint {
  event: number;
  round: number;
  rogues: number[];
  deals: number;
}

export interface WordDeOptions {
  assist: "facts" | "hints" | "odds" | "off";
  clue_ban: "own" | "table";
  teams: boolean;
}

export interface WordDePlayerReview {
  odds: WordDeOddsPoint[];
  sure_at: number | null;
  answers: WordDeAnswerReview[];
  score: number;
  best_score: number;
}

export interface WordDeQuestion {
  by: Mover;
  target: string;
  word: string;
  count: number;
}

export interface WordDeReport {
  game: "wordde";
  moments: (
    | WordDeWon
    | WordDeTied
    | WordDeLeaderLeft
    | WordDeWithinReach
    | WordDeFirstSure
    | WordDeBreakthrough
    | WordDeSharpestQuestion
  )[];
  rogues: string;
  clues: WordDeClueReview[];
  players: Record<string, WordDePlayerReview>;
  missed: WordDeMissedFact[];
  version: number;
  teams?: Record<string, WordDeTeam>;
}

export interface WordDeResult {
  rogues: string;
  hands: Record<string, string>;
  spares: string;
  answers: SealedAnswer[];
  parts: Record<string, ScoreParts>;
  scores: Record<string, number>;
  winners: string[];
}

export interface WordDeSharpestQuestion {
  kind: "sharpest_question";
  round: number;
  question: WordDeQuestion;
  ruled_out: number;
  event: number;
  title: string;
  text: string;
}

export interface WordDeTeam {
  number: number;
  members: string[];
}

export interface WordDeTied {
  kind: "tied";
  seats: string[];
  total: number;
  event: number;
  title: string;
  text: string;
}

export interface WordDeView {
  game: "wordde";
  options: WordDeOptions;
  phase: WordDePhase;
  round: number;
  seats: string[];
  first: string;
  waiting: string[];
  hand_size: number;
  hand: string | null;
  revealed: string;
  reveals: string;
  clues: Clue[];
  stakes: Stakes | null;
  answers: SealedAnswer[];
  marks: Record<string, Record<string, Pencil>>;
  odds: Record<string, Record<string, number>> | null;
  result: WordDeResult | null;
  teams?: Record<string, WordDeTeam>;
  agency?: string | null;
  proposals?: Record<string, ClueProposal>;
  hint?: HintRequest | null;
}

/** The costliest answer of a player whom the likeliest letters would have put ahead. */
export interface WordDeWithinReach {
  kind: "within_reach";
  round: number;
  by: Mover;
  rogues: string | null;
  best_score: number;
  event: number;
  title: string;
  text: string;
}

/** The answer with which the winner gained most on the runner-up. */
export interface WordDeWon {
  kind: "won";
  round: number;
  by: Mover;
  points: number;
  rival: Mover;
  rival_points: number;
  margin: number;
  event: number;
  title: string;
  text: string;
}

export interface WordListCheck {
  words: string[];
  unknown: string[];
  skipped: SkippedEntry[];
  skipped_count: number;
}

export interface WordListRequest {
  text: string;
  language: string;
}

export interface WordRequest {
  word: string;
  language: string;
}

export interface WorddePropose {
  type: "propose";
  word: string;
  target?: string | null;
  id?: string;
  game_number?: number | null;
  round?: number | null;
}

export interface WrongMarkHint {
  kind: "wrong";
  row: string;
  letter: string;
  clues: number[];
  steps: (SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep)[] | null;
}

export type RoomView = SharedView & OwnView;

export interface RefusalKindParams {
  "case.cell_given": [];
  "case.no_accusing": [];
  "case.no_help": [];
  "case.no_questions": [];
  "case.no_such_rival": [];
  "case.no_suggestions": [];
  "case.out_of_questions": ["limit"];
  "game.coarse_word": [];
  "game.no_proofs": [];
  "game.not_a_word": ["first", "last", "length"];
  "game.other_game": [];
  "game.other_round": [];
  "game.too_few_players": ["game", "missing"];
  "game.too_many_players": ["extra", "game", "most"];
  "list.broken_json": [];
  "list.broken_json_line": ["line"];
  "list.long_line": [];
  "list.open_quote": ["line"];
  "list.unclear_json": [];
  "party.all_green": [];
  "party.already_found": [];
  "party.awaiting_review": [];
  "party.board_changed": [];
  "party.board_given_up": [];
  "party.board_solved": [];
  "party.copy_unused": ["copies", "letter"];
  "party.gave_up": [];
  "party.green_moved": ["letter", "place"];
  "party.host_choosing": [];
  "party.host_only": [];
  "party.list_needs_computer": [];
  "party.no_guess_waiting": [];
  "party.no_rows_left": [];
  "party.no_such_side": ["side"];
  "party.no_teammate": [];
  "party.nobody_held_up": [];
  "party.not_awaited": [];
  "party.not_everyday": ["word"];
  "party.not_guessing": [];
  "party.nothing_to_propose": [];
  "party.one_team": [];
  "party.other_guess_waiting": [];
  "party.owner_only": [];
  "party.owner_still_guessing": [];
  "party.round_not_over": [];
  "party.round_over": [];
  "party.row_is_right": [];
  "party.secret_chosen": [];
  "party.teams_needed": ["most"];
  "party.tile_count": ["length"];
  "party.yellow_unused": ["letter"];
  "person.bad_date": [];
  "person.bad_push_keys": [];
  "person.date_to_come": [];
  "person.date_too_old": ["first"];
  "person.no_puzzle": [];
  "person.puzzle_gone": [];
  "person.too_many_keys": ["most"];
  "person.unknown_key": [];
  "person.unknown_push_service": [];
  "rate.attempts_to_join": ["seconds"];
  "rate.changes": ["seconds"];
  "rate.connections": ["seconds"];
  "rate.frames": ["seconds"];
  "rate.messages": ["seconds"];
  "rate.moves": ["seconds"];
  "rate.new_people": ["seconds"];
  "rate.new_rooms": ["seconds"];
  "rate.proofs": ["seconds"];
  "rate.puzzles": ["seconds"];
  "rate.qr_codes": ["seconds"];
  "rate.reactions": ["seconds"];
  "rate.replays": ["seconds"];
  "rate.requests": ["seconds"];
  "rate.requests_for_a_seat": ["seconds"];
  "rate.suggestions": ["seconds"];
  "rate.word_lists": ["seconds"];
  "rate.wrong_rejoin_codes": ["seconds"];
  "rate.wrong_room_codes": ["seconds"];
  "room.already_started": [];
  "room.another_persons_seat": [];
  "room.bad_heir": [];
  "room.bad_options": ["fault", "game"];
  "room.bad_rejoin_code": [];
  "room.bad_setting": ["setting"];
  "room.between_games_only": [];
  "room.caretaker": [];
  "room.changed_while_dealing": [];
  "room.claim_no_such_name": [];
  "room.claim_no_voters": [];
  "room.claim_seat_given_up": [];
  "room.claim_seat_online": [];
  "room.claim_settled": [];
  "room.claim_under_way": [];
  "room.crowd_at_door": ["most"];
  "room.daily_only": [];
  "room.door": [];
  "room.empty_message": [];
  "room.game_full": ["game", "most"];
  "room.game_in_progress": [];
  "room.kept_out": [];
  "room.list_coarse": ["word"];
  "room.list_long": ["count", "most"];
  "room.list_needed": [];
  "room.list_unspellable": ["word"];
  "room.list_without_words": [];
  "room.locked": [];
  "room.locked_out": [];
  "room.long_message": ["most"];
  "room.muted": [];
  "room.name_accents": [];
  "room.name_at_door": [];
  "room.name_coarse": [];
  "room.name_control": [];
  "room.name_given": [];
  "room.name_invisible": [];
  "room.name_long": ["most"];
  "room.name_taken": [];
  "room.no_bot_to_move": [];
  "room.no_chat": [];
  "room.no_free_name": [];
  "room.no_seat": [];
  "room.no_seat_for_bot": [];
  "room.no_seat_left": ["most"];
  "room.no_stand_in": [];
  "room.no_stand_ins": [];
  "room.no_such_line": [];
  "room.no_such_move": ["game"];
  "room.no_such_room": [];
  "room.no_such_seat": [];
  "room.no_such_team": ["game", "most"];
  "room.no_team": [];
  "room.no_vote": [];
  "room.not_another_person": [];
  "room.not_awaited": [];
  "room.not_in_game": [];
  "room.not_playing": [];
  "room.old_tv_link": [];
  "room.only_bots": [];
  "room.only_deputy": [];
  "room.options_name_nobody": [];
  "room.own_move": [];
  "room.owner_only": [];
  "room.owner_starts": [];
  "room.remove_owner": [];
  "room.remove_self": [];
  "room.room_name_accents": [];
  "room.room_name_characters": [];
  "room.room_name_coarse": [];
  "room.room_name_control": [];
  "room.room_name_invisible": [];
  "room.room_name_long": ["most"];
  "room.room_name_taken": ["name", "suggestion"];
  "room.seat_lost": [];
  "room.signed_out": [];
  "room.stand_in_called": [];
  "room.stand_in_hours_too_soon": ["hours"];
  "room.stand_in_too_soon": ["seconds"];
  "room.teams_off": [];
  "room.too_many_moves": ["most"];
  "room.too_many_notes": ["most"];
  "room.too_many_tabs": [];
  "room.too_many_watchers": ["most"];
  "room.unknown_option": ["game", "option"];
  "room.unknown_setting": ["setting"];
  "room.watching": [];
  "server.analysis_failed": [];
  "server.bad_json": [];
  "server.bad_message": ["fault"];
  "server.bad_move_id": ["most"];
  "server.bad_separator": [];
  "server.banned": [];
  "server.busy": [];
  "server.client_not_built": [];
  "server.code_needed": [];
  "server.database_down": [];
  "server.deep_json": ["most"];
  "server.family_only": [];
  "server.fault": [];
  "server.foreign_origin": [];
  "server.full": [];
  "server.hello_first": [];
  "server.hello_twice": [];
  "server.large_frame": ["most"];
  "server.large_headers": ["most"];
  "server.large_replay": [];
  "server.large_request": ["most"];
  "server.many_analyses": [];
  "server.no_hello": ["seconds"];
  "server.no_such_file": [];
  "server.no_such_game": [];
  "server.no_such_language": ["codes"];
  "server.no_such_route": [];
  "server.not_upgraded": [];
  "server.request_cut_short": [];
  "server.room_deleted": [];
  "server.seat_not_in_game": [];
  "server.slow_request": ["seconds"];
  "server.stopping": [];
  "server.too_many_connections": ["most"];
  "server.too_many_sockets": ["most"];
  "server.wrong_code": [];
  "server.wrong_method": ["method"];
  "word.abbreviation": ["word"];
  "word.apostrophe": ["word"];
  "word.denied": ["word"];
  "word.foreign": ["word"];
  "word.fragment": ["word"];
  "word.hyphen": ["word"];
  "word.plural": ["word"];
  "word.proper_noun": ["word"];
  "word.roman_numeral": ["word"];
  "word.unknown": ["word"];
  "wordde.agents_of_opponents": [];
  "wordde.agents_too_soon": [];
  "wordde.already_answered": [];
  "wordde.already_opened": [];
  "wordde.assist_off": [];
  "wordde.bad_target": [];
  "wordde.clue_played": ["word"];
  "wordde.game_over": [];
  "wordde.hints_only": [];
  "wordde.letter_twice": [];
  "wordde.no_clue_due": [];
  "wordde.no_hints": [];
  "wordde.no_own_agent": ["word"];
  "wordde.no_such_row": [];
  "wordde.no_teammate": [];
  "wordde.not_an_agent": ["first", "last"];
  "wordde.not_letters": ["first", "last"];
  "wordde.not_your_turn": [];
  "wordde.nothing_to_propose": [];
  "wordde.opening_first": [];
  "wordde.repeated_letter": ["length", "letter", "word"];
  "wordde.same_letters": ["earlier", "word"];
  "wordde.teammate_first": [];
  "wordde.three_rogues": [];
  "wordde.time_to_answer": [];
  "wordde.time_to_ask": [];
  "wordde.too_few_teams": ["missing"];
  "wordde.too_many_agents": ["most"];
}

export type RefusalKind = keyof RefusalKindParams;

export interface NoticeDetailParams {
  "joined": [];
  "joined_for_next_game": [];
  "bot_joined": ["level"];
  "device_approved": [];
  "device_with_code": [];
  "renamed": ["before"];
  "sat_out": [];
  "dealt_in": [];
  "left": [];
  "left_in_game": [];
  "removed": [];
  "removed_in_game": [];
  "new_owner": [];
  "deputy": [];
  "owner_back": [];
  "stand_in_began": [];
  "stand_in_ended": [];
  "locked": [];
  "unlocked": [];
  "tv_link_changed": [];
  "erased": [];
  "line_deleted": [];
  "neutral_name": [];
  "abandoned": [];
}

export type NoticeDetail = keyof NoticeDetailParams;
