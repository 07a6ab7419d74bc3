/** Where things lie. The layout works these out, and the state carries them to the view. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In the table's own pixels, from its top left corner. */
export interface Rect extends Point, Size {}

/** The point is on the rail, where the player's elbows rest. */
export interface SeatPosition extends Point {
  /** The figure's width, and its height above the rail. */
  figure: number;
  /** In degrees, to follow the rail. */
  lean: number;
  /** The name plate's middle and top, and the most width that it may take. */
  plate: Point & { width: number };
  /** Whether the plate is too close to others for the seat's pieces to lie before it. */
  isCompact: boolean;
  /** Whether the plates are in two rows, and leave no room for speech. */
  isCrowded: boolean;
  /** Whether the plate is beside the figure, to save height. */
  isBeside: boolean;
  /** Whether the seat has the table's side to itself, with room to lean its pieces and to speak beside its head. */
  isApart: boolean;
  /** Whether it is a plate alone, in a list up the table's side. */
  isListed?: boolean;
}

export interface Seating {
  places: SeatPosition[];
  /** The upper half of an ellipse, along the outside of the rail. Its height is that half's. */
  arch: Rect;
  rail: number;
  /** How much larger than usual the small pieces are, where the table has height to spare. */
  scale: number;
  /** How far down the seats along the top reach, and how far in those at the sides. */
  top: number;
  inset: number;
}

export interface Plan extends Size, Seating {
  /** Whether the status and the log lie to either side of the rack, rather than under it. */
  isWide: boolean;
  /** The size of text, and the height of a row of buttons. */
  em: number;
  row: number;
  /** The width of each total in the corner. */
  total: number;
  /** It has no width where there is no room for it. */
  title: Rect;
  field: Rect;
  /** The field as it is while the rack has its usual height, and no notes or hands are open. */
  usualField: Size;
  /** Where the seats end, with their open hands. */
  underSeats: number;
  notes: Rect;
  /** The buttons above the rack, in as many `rows`: none without a rack. Under a rack as wide as a wide table, they are in the bar. */
  strip: Rect & { rows: number; isInBar: boolean };
  /** `tile` is a tile's short side. It `scrolls` if not all can be in sight. `spare` is left to either side of its rows. */
  rack: Rect & { tile: number; scrolls: boolean; spare?: number };
  /** Whether the near edge has no tiles on it, and so takes the buttons. */
  hasButtonsOnRack: boolean;
  /** The height of the wood along the near edge, and of the bar at its foot. */
  wood: number;
  bar: number;
  /** The width to either side of the rack, where the table is wide. */
  side: number;
}
