// The npm peers for puzzles of words: `node word-peers.cjs KIND COUNT` takes the lists of lists.json in turn.
// It prints each grid as puzzlebook's records have it, with only the words that were placed.

const fs = require("node:fs");
const WordSearch = require("@blex41/word-search");
const { generateLayout } = require("crossword-layout-generator");

// The crossword's maker logs each word that it places.
console.log = () => {};

const makers = {
  "word-search": (dictionary) => {
    const made = new WordSearch({ cols: 15, rows: 15, dictionary, maxWords: dictionary.length });
    return { clues: made.grid.flat().join(""), words: made.words.map(({ word }) => word) };
  },
  crossword: (list) => {
    const made = generateLayout(list.map((answer) => ({ answer, clue: "A clue" })));
    const placed = made.result.filter(({ orientation }) => orientation !== "none");
    return { clues: made.table.flat().join("").replaceAll("-", "#"), words: placed.map(({ answer }) => answer) };
  },
};

const [kind, count] = process.argv.slice(2);
const lists = JSON.parse(fs.readFileSync("lists.json", "utf8"));
const line = (_, index) => JSON.stringify(makers[kind](lists[index % lists.length])) + "\n";
process.stdout.write(Array.from({ length: Number(count) }, line).join(""));
