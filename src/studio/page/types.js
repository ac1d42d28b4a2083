// The shapes of what the program sends. Lengths are in points.

/** @typedef {"pages" | "answers" | "cover"} Part */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */
/** @typedef {{ line: "limit" | "safe" | "margin" | "trim" | "spine", area: Area }} Guide */
/** @typedef {{ title: string, page: number, children: Bookmark[] }} Bookmark */

/**
 * @typedef {object} Puzzle
 * @property {string} label
 * @property {string} level
 * @property {number} effort
 * @property {number} board Its place among the view's `boards`.
 * @property {number} section
 * @property {number} page
 * @property {Area} area
 * @property {number | null} answerPage
 */

/**
 * A book's pages, as one build made them.
 * @typedef {object} View
 * @property {number} made
 * @property {string} title
 * @property {string | null} subtitle
 * @property {string} seed
 * @property {boolean} isKept Whether another run would make the same puzzles.
 * @property {number} pages
 * @property {number} answerPages Those in a file of their own.
 * @property {number | null} versions
 * @property {{ name: "none" | "booklet" | "pocket", sides: number }} fold
 * @property {number} width
 * @property {number} height
 * @property {{ width: number, height: number } | null} cover
 * @property {{ recto: Guide[], verso: Guide[], cover: Guide[] }} guides
 * @property {Bookmark[]} sections
 * @property {Record<string, string[] | undefined>} usual What some lists hold when they are not set.
 * @property {{ name: string, isTimed: boolean }[]} boards Each kind at each of its sizes.
 * @property {Puzzle[]} puzzles
 */

/**
 * @typedef {object} Finding
 * @property {"note" | "warning" | "error"} severity
 * @property {string} message
 * @property {string} atTerminal The message for someone who has no form.
 * @property {{ part: Part, page: number } | null} place
 * @property {(KeyPath & { book: string }) | "freeze" | null} remedy
 */

/** @typedef {{ findings: Finding[], isRejected: boolean, parts: Part[] }} Check */

/** @typedef {{ section: number | null, keys: string[] }} KeyPath */
/** @typedef {string | unknown[] | Table} Value */
/** @typedef {{ [key: string]: Value | undefined }} Table */
/** @typedef {KeyPath & { value: Value | null }} Change */

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {string[]} hints
 * @property {{ message: string, hints: string[] }} [atTerminal] The same for someone who has no form.
 * @property {string | null} [place]
 * @property {string | null} [file] The one that `place` is in.
 * @property {string | null} [line]
 * @property {KeyPath | null} [field]
 * @property {(KeyPath & { book: string }) | null} [elsewhere] Its field, if that is another book's.
 */

/** @typedef {{ key: string, text: string, forms: Record<string, string>, has: "plurals" | "month" | null }} Word */

/**
 * What a book prints where it has no wording of its own.
 * @typedef {object} Vocabulary
 * @property {string | null} tag Its language.
 * @property {Word[]} words
 * @property {{ form: string, numbers: number[] }[]} plurals The language's forms, each with its first few numbers.
 */

/** @typedef {{ value: string, label: string, about?: string | null, isAlone?: boolean }} Offered */

/**
 * @typedef {object} Choices
 * @property {Offered[]} builtIn
 * @property {string[]} endings
 * @property {boolean} hasBooks
 * @property {boolean} isBuiltInAlone
 * @property {string | null} other
 */

/**
 * @typedef {{ type: "text" | "text-or-blank" | "paragraphs" | "name" | "series" | "date" }
 *   | { type: "measure", examples: string[] }
 *   | { type: "switch" } | { type: "colour" } | { type: "mix" } | { type: "texts" }
 *   | ({ type: "choice" } & Choices) | ({ type: "list" } & Choices) | ({ type: "words" } & Choices)
 *   | ({ type: "word-list" } & Choices) | { type: "table", keys: Definition[] }} ControlType
 */

/**
 * @typedef {object} Definition
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {string | null} default
 * @property {ControlType} control
 */

/**
 * @typedef {object} Catalogue
 * @property {Definition[]} bookKeys
 * @property {Definition[]} sectionKeys
 * @property {{ id: string, title: string, common: string[], folded: string[] }[]} groups
 * @property {string[]} commonInASection
 * @property {string[]} prominent The keys that say what some kinds' puzzles are about.
 * @property {string[]} commonOnceSet
 * @property {string[]} commonOnACover
 * @property {Offered[]} starters
 * @property {number} starterPages
 * @property {Offered[]} kinds
 * @property {Record<string, SheetForm | undefined>} sheets What a quick sheet asks, for each kind.
 * @property {Record<string, number | undefined>} mebibytes The largest file with each ending.
 */

/** @typedef {{ levels: Offered[], keys: string[], needed: string[] }} SheetForm */
/** @typedef {Record<string, Offered[] | undefined>} Suggestions The choices that depend on the book, by key. */

/**
 * @typedef {object} SectionForm
 * @property {number | null} index Null where the book's own table is its only section.
 * @property {Table} inherited
 * @property {string[]} keys Those that mean something for it.
 * @property {string} kind
 * @property {string | null} size Null where it follows from what each puzzle holds.
 * @property {Offered[]} sizes
 * @property {boolean} hasOtherSizes
 * @property {Offered[]} levels
 * @property {Offered[]} techniques
 * @property {Suggestions} suggestions
 * @property {string | null} lacking A key that its kind cannot be made without, and that it does not have.
 * @property {boolean} followsItsMaterial It has as many puzzles as its words or the like need.
 * @property {number | null} total
 * @property {Record<string, number | undefined> | null} counts
 * @property {boolean} hasFixedTotal
 */

/**
 * @typedef {object} Form
 * @property {Table} values
 * @property {Table} inherited
 * @property {SectionForm[]} sections
 * @property {boolean} isEdition
 * @property {boolean} needsAuthor It is for a commercial printer, and names no author.
 * @property {Shared} shared
 * @property {string[]} textFiles Those that any of the spec's settings name.
 * @property {boolean} [isShared] The page sets this where it shows what all books share as if that were a book.
 */

/**
 * What all books share.
 * @typedef {object} Shared
 * @property {Table} values
 * @property {KeyPath[]} paths The way to each value that a book inherits or overrides as a whole.
 * @property {string[]} keys Those of a book that are offered.
 * @property {SectionForm} section
 * @property {Override[]} overrides
 */

/**
 * @typedef {object} Override
 * @property {string} book
 * @property {string[]} shared The way to the shared value.
 * @property {KeyPath[]} own What takes its place. With none, it is an edition that follows its original.
 */

/**
 * @typedef {object} Editor
 * @property {boolean} hasSpec
 * @property {boolean} isToml
 * @property {Form | null} form
 * @property {string[]} files
 * @property {string | null} lock
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {string | null} loss What another program's save has dropped, while Undo would bring that back.
 */

/**
 * @typedef {object} State
 * @property {number | null} revision
 * @property {number | null} build It changes whenever one of the book's files does.
 * @property {"building" | "checking" | "ready" | "failed" | "stopped"} stage
 * @property {{ done: number, total: number } | null} progress
 * @property {string} spec
 * @property {string[]} books
 * @property {string | null} book
 * @property {Problem | null} problem
 * @property {number | null} made
 * @property {View | null} view The last good one, even while there is a problem.
 * @property {Check | null} check
 * @property {boolean} isStudio
 * @property {Editor | null} editor Null without this run's secret.
 */

export {};
