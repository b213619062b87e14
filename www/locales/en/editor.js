export default /** @type {const} */ ({
  editor: {
    examples: {
      label: "Examples",
      practise: "Practise this form",
      names: {
        stairs: "Stairs",
        sandwich: "Sandwich",
        gtr: "GTR",
        baekjoon: "Baekjoon sample",
        chain18: "18-chain",
        chain19: "19-chain",
      },
      notes: {
        stairs:
          "Stairs: each column of three carries the puyo that the next one lacks. Erase the corner red to see what could trigger it.",
        sandwich:
          "Sandwich: each color is split by a filling of the one before it, and closes up when that filling pops.",
        gtr: "GTR: the green L holds one red away from the other three, so a chain coming down the wall turns the corner and runs along the floor.",
        baekjoon: "The sample input of Baekjoon Online Judge problem 11559, “Puyo Puyo”. Its answer is 3.",
        chain18: "72 puyo, four to a link and none left over. It came from “Generate”, which can make you another.",
        chain19:
          "The longest chain of all takes 76 puyo, so it needs the hidden row, where puyo join nothing until they fall.",
      },
    },
    welcome: {
      rule: "When four puyo of one color touch, they pop. If what falls pops too, that is a chain.",
      learn: "Learn to play",
    },
    tools: "Tools",
    links: "{links:# link|# links}",
    palette: {
      insert: "Slide under",
      insertHint: "Slide a puyo in under the stack, or close the gap that the eraser leaves",
      clear: "Clear",
      clearHint: "Empty the field, with any queue and goal",
      hard: "Paint hard puyo",
    },
    triggers: {
      title: "Triggers",
      depth: "Most puyo to add",
      upTo: "Up to {count} puyo",
      ghosts: "Ghosts",
      added: "{color} in column {column}",
      column: "col {column}",
      apply: "Apply",
      applyThese: "Apply {added}",
      searching: "Searching deeper…",
      none: "Nothing fires with up to {count} more puyo.",
      show: "Show the triggers",
    },
    transform: {
      shift: { left: "Shift left", right: "Shift right", up: "Shift up", down: "Shift down" },
      swap: "Swap",
      one: "Color to swap",
      other: "Color to swap it with",
    },
    text: {
      label: "Field as text, before its chain",
      legend: "R G B Y P are colors, O is nuisance, H is hard and a dot is empty. The last line is the floor.",
    },
    generate: {
      links: "Links",
      start: "Generate",
      progress: "Generating",
    },
  },
});
