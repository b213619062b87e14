export default /** @type {const} */ ({
  check: {
    problem: "Problem",
    problems: { baekjoon: "Baekjoon 11559", euler: "Project Euler 84" },
    clear: "Clear",
    url: {
      copy: "Copy URL",
      holds: "The URL holds what you entered for this problem.",
      newer: "This URL was made by a newer version of chainlab; reloading the page may fetch that version.",
      damaged: "This URL is damaged or was cut short. Copy the whole URL again.",
    },
    baekjoon: {
      help: "Wrote a program that counts Puyo chains? Run it on each grid, and type what it prints. Click a grid to copy it.",
      moreHelp: "You can paste all twelve answers at once. Type x for a crash or a hang.",
      copy: "Copy",
      copyGrid: "Copy grid {number}",
      answerTo: "Your program's output for grid {number}",
      marks: { right: "right", wrong: "wrong" },
      unreadable: "An answer is a whole number, or x if your program crashes or never ends.",
      notTwelve:
        "That text has {count} answers, but there are {grids} grids. Paste just one answer for each, in order.",
      badNumbers: "Number the answers from 1 to {grids}, each once.",
      noneYet: "These grids catch mistakes that the problem's sample lets through.",
      rightSoFar: "Right so far, on {answered} of {grids} grids.",
      allRight: "All twelve are right.",
      allRightMeans: "A rarer mistake could still show on other grids.",
      someWrong: "{wrong} of {answered:# answer|# answers} {wrong:is|are} wrong.",
      wrongAnswer: "Grid {number}: the answer is {chains}, not {answer}",
      noAnswer: "Grid {number}: the answer is {chains}, and your program crashed or hung",
      shouldHappen: "What should happen here: {what}",
      preview: "For a wrong answer, you see the right steps. These are for grid {number}.",
      start: "Start",
      afterLink: "After link {link}",
      watch: "Watch it on the Puyo tab",
      seeWhy: "See why",
      moreGrids: "Test on more grids",
      deeper: "This command runs your program on 200 grids, and looks for a small one that it gets wrong.",
      install:
        "Put what runs your program after the two dashes. To get the chainlab command, download its source and run {command} there.",
      suspects: {
        one: "This known mistake gives exactly your answers:",
        some: "Each of these known mistakes gives exactly your answers:",
        same: "Your program printed the same number for every grid. Does it read the grid from standard input?",
        unfinished: "Answer all twelve, and chainlab will look for a known mistake that gives the same answers.",
        none: "No mistake that we know gives all of your answers. Print your field after each link, and compare.",
      },
      // What a right program does on each grid.
      topics: {
        no_group: "nothing pops, since no four of a color are joined.",
        last_column: "the four purples in the last column pop.",
        lone_column: "the four reds pop, and the green stays.",
        falling_order: "the blues pop, and the red stays above the green as they fall.",
        two_groups: "the reds and the greens pop in the same link, and then the blues fall and pop.",
        compact: "the reds pop, and then the greens meet and pop.",
        bends: "nine greens pop as one group, then the blues, and then the reds.",
        gaps: "the reds and the yellows pop in the same link, and then the blues fall and pop.",
        top_pops: "the five reds at the top pop, and nothing else does.",
        top_falls: "the reds pop, the whole first column falls, and three more links follow.",
        top_row: "the four reds in the top row pop.",
        long_chain: "each link sets off the next, to the end of a long chain.",
      },
      mistakes: {
        scrambled_fall:
          "An empty cell is swapped with every puyo above it, which scrambles the column. Stop after the first swap.",
        top_not_cleared: "The top cell is not emptied when a column moves down.",
        depth_for_size: "The depth of the search is taken for the size of the group. Count the cells that it visits.",
        stops_at_sparse_row: "The scan stops at a row that is almost empty. A group may still lie in it, or above it.",
        skips_top_row: "A loop or a bounds check leaves out the top row.",
        missing_direction: "The flood fill lacks at least one of the four directions.",
        stale_places:
          "The column falls after each cell is removed, so the group's other cells have moved. Remove them all first.",
        skips_column: "A loop or a bounds check leaves out the last column.",
        groups_as_links: "Groups that pop at the same time are counted as separate links. Together they are one.",
        falls_between_groups: "Puyo fall after each group. Remove every group of a link first, and then let them fall.",
        short_fall: "Puyo fall only one cell. They must fall until they rest.",
        only_first_link:
          "Only the first link is ever counted. Check that puyo fall, that the search is then repeated, and that its visited marks are cleared first.",
        shared_marks:
          "All rows of the visited marks are one list, as [[False] * 6] * 12 makes them in Python. Make each row anew.",
        needs_five: "A group needs five to pop. Four is enough: the first cell counts too.",
        exactly_four: "Only groups of exactly four pop. Larger ones pop too.",
        pops_three: "A group of three pops. It takes four: is the first cell counted twice?",
        diagonals: "Puyo join diagonally. They join only up, down, left and right.",
        wraps_around: "The first column joins the last, as an index of -1 does in Python.",
        no_purple: "Purple, P, is forgotten. There are five colors.",
        one_too_many: "The last pass, in which nothing pops, is counted as a link.",
      },
    },
    euler: {
      help: "Wrote a program that simulates Monopoly? Paste what it prints for all 40 squares.",
      output: "What your program prints",
      placeholder: "Paste visits, shares or percentages here. For example:",
      faces: "Dice sides",
      visits: "Throws made",
      usualVisits: "1,000,000",
      tooLong: "That text is too long: at most {size} KiB can be read. Paste just the 40 squares.",
      working: "Checking…",
      waiting: "The verdict comes here, once there are 40 squares to read.",
      agrees: "Your program agrees with the right odds.",
      agreesForGames: "Your program agrees with the right odds for games of about {length}.",
      doubts: {
        few_throws: {
          headline: "There are too few throws to tell.",
          advice: "No mistake shows yet. Try again with a million throws.",
        },
        few_digits: {
          headline: "There are too few digits to tell.",
          advice: "No mistake shows yet. Print the visits themselves, from a million throws.",
        },
        noisy: {
          headline: "The number of throws is needed to tell.",
          advice:
            "These shares are further off than a million throws would be, but a shorter run could give them. Say how many throws were made, or print the visits themselves.",
        },
      },
      otherFaces: "These counts fit dice with {other} sides, not {faces}.",
      otherFacesMeans: "If your program is meant to have {other} sides, check it again with that number.",
      useFaces: "Check with {faces} sides",
      explained: "Your program has {count:this mistake|these mistakes}:",
      exampleExplained: "This is an example. Its program has a mistake:",
      differs: "Your program differs from the right odds, around {squares}.",
      agreesMeans: "The small difference could come from chance, the order of the cards or starting on GO.",
      shortGames:
        "Starting again on GO after {length} is no mistake, but it moves a share by up to {points} percentage points. The problem asks about the long run, so play longer games.",
      lengths: { turns: "{length:# turn|# turns}", throws: "{length:# throw|# throws}" },
      couldHide:
        "A mistake could still be hiding in {parts}. It would move a share by at most {points} percentage points.",
      noneCouldHide: "None of the mistakes that we know could be hiding in these counts.",
      couldBe:
        "A mistake in {parts} would give much the same counts, so check that too. More throws would tell them apart.",
      // The part of a program that each kind of mistake is in.
      parts: {
        card_square: "the card squares",
        no_doubles_rule: "whether three doubles jail",
        third_double: "the handling of the third double",
        card_ignored: "where the cards lead",
        next_card: "the “next” cards",
        back_3: "“Go back 3”",
        deck_odds: "the size of the decks",
        counts_turns: "which throws are counted",
        doubles_one_move: "the squares that doubles reach",
        doubles_do_not_move: "the move of a double",
        board_size: "the wrap round the board",
        dice: "the dice",
        go_to_jail_counted: "when a visit is counted",
      },
      differsMeans:
        "No mistake that we know explains all of it. Look at what brings a token to those squares, and what takes it away.",
      counted: "The counts add up to about {visits} visits.",
      assumed: "The shares are taken to come from {visits} throws.",
      square: "square {square} ({code})",
      effect: "That moves a square's share by up to {points} percentage points.",
      drawsNo: {
        chance: "No Chance card is drawn on {square}.",
        chest: "No Community Chest card is drawn on {square}.",
      },
      drawsOne: "A card is drawn on {square}, where none should be.",
      cardTo: "A card that should lead to {square} does not.",
      mistakes: {
        card_square:
          "Cards are drawn on the wrong squares, or not at all. Chance is on 7, 22 and 36, and Community Chest on 2, 17 and 33.",
        no_doubles_rule: "Three doubles in a row do not send the token to jail.",
        third_double:
          "The rule of three doubles is wrong. The third double goes straight to jail, and counts as a visit there. Reset the count of doubles only then, or after a throw that is not a double.",
        card_ignored: "A card does not lead to its square.",
        next_card:
          "A “next railroad” or “next utility” card is missing, or leads to the wrong square. Chance has two railroad cards and one utility card. From 7, 22 and 36, the railroad cards lead to 15, 25 and 5, and the utility card to 12, 28 and 12.",
        back_3:
          "“Go back 3” is wrong. From 7, 22 and 36 it leads to 4, 19 and 33, and on 33 a Community Chest card is drawn.",
        deck_odds:
          "A card's chance is not 1 in 16. The token stays put on 14 Community Chest cards and on 6 Chance cards.",
        counts_turns: "Only the end of each turn is counted. The problem counts where every throw ends, doubles too.",
        doubles_one_move:
          "The throws of a turn are added into one move. Each throw is a move of its own, with its own card and visit.",
        doubles_do_not_move:
          "A double does not move the token. The first two doubles move it like any other throw, and only the third jails.",
        board_size: "The board wraps round wrongly. Take positions modulo 40.",
        dice: "The throws are not those of two dice that each show 1 to {faces}. Throw each die on its own, starting from 1, and add them. Check the number of sides too.",
        go_to_jail_counted:
          "The token is counted on a square that should send it on: Go to Jail, or a card square. Move it first, and count only the square where it ends up.",
      },
      chart: {
        description: "The share of each square beside the right one, and the difference between them.",
        yours: "Your program",
        example: "The example",
        right: "Right",
        fittedGames: "What short games predict",
        fitted: "What the mistakes predict",
        difference: "Difference, in percentage points",
        facts: "{square}: {seen}, against the right {right}",
      },
    },
  },
});
