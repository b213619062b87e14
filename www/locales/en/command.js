// What the `chainlab` command says. The page never loads it.
export default /** @type {const} */ ({
  command: {
    help: `Usage:
  chainlab check puyo -- COMMAND…           Find a grid that breaks a program for Baekjoon 11559
    --grids N           How many grids to try (200)
    --seed N            Which grids to draw after the first twelve (0)
    --timeout SECONDS   The time allowed for each grid (5)
    --jobs N            How many to run at once (one for each core)
  chainlab check monopoly --faces N [FILE]  Name the mistakes in 40 counts for Project Euler 84
    --visits N          The throws behind shares or percentages (1,000,000)
  chainlab count [FILE]                     Answer Baekjoon 11559
  chainlab simulate FACES GAMES TURNS       Answer Project Euler 84
    --seed N            Throw the same dice again
  chainlab --version                        Print the version

Without a FILE, standard input is read. With --json, the result is one line of JSON.
The exit code is 0 if all agrees, 1 if something does not, and 2 if chainlab could not tell.

Examples:
  chainlab check puyo -- python3 main.py
  python3 euler84.py | chainlab check monopoly --faces 4`,
    usage: "Usage: {usage}",
    unknownCommand: "“{typed}” is not a chainlab command.",
    unknownOption: "{name} is not an option of this command.",
    noValue: "{name} needs a number after it.",
    noFile: "The file “{name}” was not found ({code}).",
    notRead: "“{name}” could not be read as a file ({code}).",
    about: "{name}: {problem}",
    outOfRange: "{name} must be a number from {least} to {most}.",
    noFaces: "Say how many faces each die has, as in --faces 4.",
    awaitingInput: "Paste the text, and then press Ctrl+D on a new line.",
    awaitingInputOnWindows: "Paste the text, and then press Ctrl+Z and Enter on a new line.",
    notFound:
      "The command “{name}” was not found. No shell runs it, so give it and its arguments as separate words, as in: -- python3 main.py, or: -- ./a.out",
    notStarted:
      "The command “{name}” could not be started ({code}). A script needs its interpreter before it, as in: -- python3 main.py",
    trying: "Trying grid {grid} of {grids}…",
    shrinking: "Found one that fails. Shrinking it: {puyo} puyo…",
    passed: "Your program is right on {grids:the # grid|all # grids}.",
    unsteady:
      "One grid failed at first, and then passed when it was run alone. Copies of your program may share a file, or its answer may vary from run to run.",
    failed: "Your program fails on grid {number}. This is the smallest failing grid that was found, with {puyo} puyo:",
    neverAnswered:
      "Your program could not be checked, since it ran properly on none of the grids that were tried. It must read a grid from standard input, print one number and exit with 0. This is what happened on the first grid:",
    varies:
      "Your program does not always give the same answer to this grid. Look for a variable that is never set, or for the order of a set.",
    expected: "The right answer is {chains}.",
    ends: {
      answered: "Your program printed {answer}.",
      garbled: "Your program printed something other than one number.",
      silent: "Your program printed nothing.",
      crashed: "Your program crashed. Its exit status was {exit}.",
      hung: "Your program was still running after {seconds:# second|# seconds}.",
      flooded: "Your program would not stop printing.",
    },
    output: "Its output begins:",
    errors: "Its errors end:",
    afterLinks: "The field after each link:",
    url: "To watch it, paste this URL on chainlab's Puyo tab:",
  },
});
