// What the bot sends, as docs/touch-table.md describes it. Every `text`, `prompt` and `about` is Telegram HTML.

/**
 * @typedef {object} Face
 * @property {string} name
 * @property {string} colour
 * @property {string} about
 * @property {string} [short]
 * @property {string | null} [lack] It says why the card counts for nothing in a dry set.
 * @property {string} [value]
 * @property {string} [art] The name of a drawing in data.json.
 * @property {string} [drawing] The SVG of a deck's own card.
 * @property {string} [paper]
 * @property {boolean} [wild]
 * @property {string[]} [corners]
 */

/**
 * @typedef {object} Offer
 * @property {string} move
 * @property {string} label
 * @property {string[]} cards
 * @property {string | null} target
 * @property {string} tag
 * @property {string | null} style
 * @property {boolean} is_a_button_too
 * @property {string | null} spare_target
 * @property {string} spare_tag
 * @property {string} note
 * @property {boolean} [pointed]
 * @property {string} [data] With it, the move is left ready by a press.
 */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string | null} [style]
 * @property {string} [data]
 * @property {string} [go]
 * @property {"history" | "review"} [look]
 * @property {boolean} [plan]
 * @property {string} [confirm]
 */

/**
 * @typedef {{name: string, computer: boolean}} Seat
 * @typedef {{seat: number, text: string, tone: string}} Act
 * @typedef {{seat: number, rank: number, figure: string, note: string}} Place
 * @typedef {{cue: string, table: any}} Frame
 * @typedef {{heading: string, places: Place[]}} Round
 * @typedef {{number: number, frames: Frame[], seat?: number, turn?: number, text?: string,
 *   touches?: boolean, acts?: Act[], round?: Round}} Entry
 * @typedef {{game: string, language: string, title: string, faces: Record<string, Face>, version: string}} Setup
 * @typedef {{text: string, actions: Action[], places?: Place[], won?: boolean}} Ending
 * @typedef {{deadline: number, allowance: number | null}} Deadline
 * @typedef {{type: "more", story: string[], help: string[], controls: Action[]}} More
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} decision
 * @property {number | null} seat
 * @property {boolean} over
 * @property {number} moves
 * @property {string[]} legal
 * @property {number} now
 * @property {Seat[]} seats
 * @property {any} table
 * @property {Entry[]} story
 * @property {Setup} [setup]
 * @property {any} [start] The table before the moves that the reader has missed.
 * @property {{text: string | null, acts: Act[]}} [recap]
 * @property {Ending} [curtain]
 * @property {number | null} [waiting]
 * @property {boolean} [asked]
 * @property {boolean} [planning]
 * @property {string} [prompt]
 * @property {Offer[]} [offers]
 * @property {Action[]} [actions]
 * @property {Deadline | null} [clock]
 */

/**
 * @typedef {object} Past
 * @property {"past"} type
 * @property {number} turn
 * @property {number} turns
 * @property {number[] | null} moments
 * @property {string} heading
 * @property {number | null} seat It is whose turn it was, or at a moment of the review the reader.
 * @property {any} table
 * @property {Entry[]} story
 * @property {Offer[]} offers
 * @property {string} [prompt]
 */

/**
 * @typedef {State | Past | More | {type: "refused", text: string} | {type: "go", match: string} | {type: "pong"}
 *   | {type: "waiting", matches: Action[]} | {type: "reaction", seat: number, reaction: string}} Message
 */

/**
 * How a table comes to be drawn.
 * @typedef {object} Change
 * @property {boolean} animated
 * @property {number} [seat] Cards that come from nowhere come from this seat.
 * @property {string} [cue]
 */

/**
 * What a game's script gives the page.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(table: any, change: Change) => void} draw
 * @property {(name: string) => HTMLElement | null} target
 * @property {(touched: HTMLElement) => boolean} inspect Shows more of what was tapped, if there is more.
 */

/**
 * The parts that every game's table has.
 * @typedef {object} Parts
 * @property {import("./cards.js").Cards} cards
 * @property {import("./seats.js").Seats} seats
 * @property {import("./message.js").Message} words
 * @property {HTMLElement} actions
 */

export {};
