// What the host sends, as src/web/play writes it, and what the script's modules share.

type Point = [number, number];
/** Its corners, clockwise. */
type Outline = Point[];
type Colour = "blue" | "yellow" | "red" | "green";
type Child = Node | string | number | false | null | undefined;

interface Confirmation { title: string; text: string; agree: string }

interface Offer {
  id: string;
  label: string;
  confirm: Confirmation | null;
  prompt?: { title: string; text: string; limit: number };
  opensSeats?: true;
  colour?: Colour;
  level?: { chosen: number; all: number[]; names: string[] };
}

interface Notice { kind: string; tone: string; text: string; offers: Offer[] }

interface Seat {
  name: string;
  colour: Colour;
  isMine: boolean;
  isOnTurn: boolean;
  kind: string | null;
  trouble: string | null;
  offers: Offer[];
}

interface Result {
  headline: string;
  places: { rank: number; name: string; colour: Colour; score: number; parts: string[] }[];
  note: string | null;
  hasEarlierGames: boolean;
  mayReview: boolean;
  trophy: { text: string; tile: Tile | null } | null;
  vote: string | null;
  offers: Offer[];
}

interface Lobby {
  state: string;
  start: Offer | null;
  settings: { label: string; options: Offer[]; chosen: number }[];
}

/** The second column has the names. */
interface ScoreTable { headings: string[]; rows: { cells: string[]; isOwn: boolean }[] }

interface Table {
  terms: string[];
  seats: Seat[];
  colourOnTurn: Colour | null;
  mayMove: boolean;
  mayChoose: boolean;
  offers: Offer[];
  lobby: Lobby | null;
  score: ScoreTable | null;
  result: Result | null;
}

interface Hall {
  title: string;
  plan: string;
  entry: string | null;
  isUnlisted: boolean;
  next: string;
  progress: string | null;
  table: string | null;
  lastResult: string | null;
  isTablePast: boolean;
  standingsTitle: string;
  standings: { rank: string; name: string; points: string; isOwn: boolean }[];
}

interface View {
  status: string;
  notice: Notice | null;
  question: Confirmation | null;
  table: Table | null;
  hall: Hall | null;
  leaving: Confirmation | null;
  isSending: boolean;
  hasEnded: boolean;
}

interface FormRow {
  field: string;
  label: string;
  about: string | null;
  options: string[];
  chosen: number;
}

interface ListedTable {
  id: string;
  name: string;
  details: string[];
  players: string;
  hasRoom: boolean;
}

interface Entrance {
  host: "table" | "club" | "tournament";
  title: string;
  tables: ListedTable[];
  mayEnter: boolean;
  form: FormRow[] | null;
  trouble: string | null;
  nameLimit: number;
}

interface GameInfo {
  id: string;
  position: string;
  /** For each seat of the board. A shared colour has no player. */
  colours: { colour: Colour; player: number | null }[];
  /** The seat that this browser moves for next. */
  seat: number | null;
  /** Its first seat. */
  home: number | null;
}

interface Geometry {
  cells: Outline[];
  names: string[];
  /** How many steps make a whole turn of a piece. */
  turns: number;
  pieces: { name: string; cells: Outline[]; count: number }[];
  starts: number[][];
  /** For each seat, the one that shares its score. */
  partners: (number | null)[];
  /** How to play, in a few sentences. */
  rules: string;
  /** For a board of squares. */
  picturedRules?: PicturedRule[] | null;
}

interface PicturedRule { title: string; pictures: RulePicture[] }

/** Blue tries a piece on a small board. */
interface RulePicture {
  size: Point;
  cells: Outline[];
  placed: { colour: Colour; cells: Outline[] }[];
  tried: Outline[];
  start: Point | null;
  isAllowed: boolean;
}

interface BlokusState {
  /** The seat, the piece and its cells. A pass has no piece. A line of a set-up says what it does. */
  moves: [number, number | null, number[], ("put" | "take" | "turn")?][];
  finished: boolean[];
  /** For each piece, the cells of one placement after another, a character for each cell. */
  legal: string[];
  corners: number[];
}

interface Tile { id: number; name: string; about: string; values: number[] }

interface HexaFlipState {
  moves: { seat: number; cell: number; name: string; values: number[]; flips: number[] }[];
  left: number[];
  seat: number | null;
  /** `places` has each empty cell, with the cells that the tile would flip from there. */
  hand: ({ tile: Tile; places: [number, number[]][] } | null)[];
  pick: { size: number; owned: Tile[] } | null;
  trophies: Tile[];
}

interface Parts {
  entrance?: Entrance | null;
  view?: View | null;
  game?: GameInfo | null;
  geometry?: Geometry | null;
  blokus?: BlokusState | null;
  hexaflip?: HexaFlipState | null;
  /** In milliseconds, for each player. */
  clocks?: { left: number[]; running: number | null; low: number } | null;
  practice?: Practice | null;
  record?: { name: string; text: string } | null;
  invitation?: { link: string; code: string[] } | null;
}

interface Verdict { cells: number[]; text: string; faults: number[] }

/** How far the host is with the review of the game at `position`. */
interface Review { position: string; lang: string; done: number; all: number; found?: Findings }

interface Findings {
  players: {
    name: string;
    colour: Colour;
    series: number;
    accuracy: number | null;
    /** For each grade that is marked: the grade, its sign, and how many moves have it. */
    counts: [string, string, number][];
    /** The accuracy and the counts, in a sentence. */
    words: string;
  }[];
  graphs: Graph[];
  moves: ReviewedMove[];
}

/** Heights are thousandths from the bottom. A mark is the index of a move and of its series. */
interface Graph { title: string; ticks: [number, string][]; series: Series[]; marks: [number, number][] }
interface Series { colour: Colour; dashes: number[]; heights: number[]; values: string[] }

interface ReviewedMove {
  ply: number;
  seat: number;
  player: number;
  cells: number[];
  grade: string;
  /** Empty unless the move is marked. */
  sign: string;
  headline: string;
  cost: string | null;
  /** `piece` is a seat and one of its pieces. */
  reasons: { words: string; cells: number[]; piece: [number, number] | null }[];
  best: { cells: number[]; words: string; isPlayed: boolean }[];
  /** A hexadecimal digit for each cell, with a bit for each seat that can reach it after the move. */
  reach: string;
  /** The same for the seats that get there before any rival. */
  room: string;
  legend: string[];
}

/** A game as it ended. A review outlasts the table's parts, which the lobby deals again. */
interface FinishedGame {
  position: string;
  geometry: Geometry;
  /** By seat. */
  colours: Colour[];
  moves: BlokusState["moves"];
  /** By player. */
  isMine: boolean[];
}

/** A mistake that is being retried. */
interface Practice {
  title: string;
  facts: string[];
  board: BlokusState;
  seat: number;
  canPlace: boolean;
  /** This many of the board's last moves are a try or the answer, and the replies to it. */
  lineLength: number;
  played: { cells: number[]; grade: string; sign: string } | null;
  tone: "good" | "bad" | null;
  headline: string;
  details: string[];
  hint: { words: string; cells: number[] } | null;
  /** A label, the prospects and the lead. */
  figures: string[][];
  step: string | null;
  offers: { action: string; label: string; isMain: boolean }[];
}

/** What the player has chosen to see of a review. */
interface Looking {
  index: number | null;
  tab: "game" | "move" | "reach";
  graph: number;
  choice: number;
  reason: number;
  seat: number | null;
}

interface PageMessage {
  parts?: Parts;
  signals?: ("move" | "turn" | "over")[];
  accepted?: true;
  refused?: string;
  note?: string;
  verdict?: Verdict;
  review?: Review;
}

/** Where the gateway's clock for this seat stood when the player acted. */
interface Stamp { position: string | null; usedMs: number }

interface Move { piece: number; cells: number[] }
interface Advice { text: string; tone?: "good" | "bad" }
interface PieceOption { label: string; places: { label: string; move: Move }[] }

/** What the table's frame needs of a game. `shown` is a number of moves. */
interface Game {
  readonly board: SVGElement;
  /** The board's height over its width. */
  readonly aspect: number;
  count(): number;
  /** A move, as a sentence. */
  describe(index: number): string;
  /** Takes in new parts. */
  update(): void;
  draw(shown: number, isLive: boolean): void;
  tray(): Child[];
  tools(): Child[];
  /** A choice that is not a move, while this player has one to make. */
  choice(): { isWhole: boolean; advice: string; items: Child[]; buttons: Child[] } | null;
  advice(): Advice;
  /** The move in hand, if it is legal. */
  ready(): Move | null;
  /** Every legal move, in words. */
  options(): PieceOption[];
  hold(move: Move | null): void;
  /** Whether the key meant anything. */
  press(key: string): boolean;
  score(seat: number, shown: number): { figure: number; words: string; isDone: boolean };
  remaining(seat: number, shown: number): Child[];
}

declare module "*/words.js" {
  const words: Record<string, Record<string, string>>;
  export default words;
}
