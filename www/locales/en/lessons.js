// For each stage in tasks/learn: what to do, and what is said once it is done.
export default /** @type {const} */ ({
  lessons: {
    steer: {
      title: "Steering",
      stages: [
        [
          "Puyo fall in pairs. Move this one with ← and →, then drop it into the red frames with\u00a0↓.",
          "The faint pair always shows where yours will land.",
        ],
        [
          "Turn the pair with ↺ and ↻, or the keys Z and X. Lay it flat, with each color in its frame.",
          "A pair can stand or lie, either way round.",
        ],
        ["Lay this pair across the step, red on top of the greens.", "Each half falls as far as it can."],
      ],
    },
    four: {
      title: "Popping four",
      stages: [
        ["Four puyo of one color pop when they touch. Add a red to these three.", "Four reds touched, so they popped."],
        [
          "Any shape counts, but touching at a corner does not. Pop four greens.",
          "Puyo join up, down, left and right.",
        ],
        ["Now you have two pairs, and NEXT shows the second. Pop the yellows.", "NEXT lets you plan one move ahead."],
      ],
    },
    fall: {
      title: "A second link",
      stages: [
        [
          "When puyo pop, those above them fall. Pop the reds, and watch the blue on top.",
          "The fall made four blues. Two pops in a row are a chain of two links.",
        ],
        ["This time, put the blue on top of the reds yourself. Then pop the reds.", "Build first, and pop last."],
        ["Lay the greens flat on the two right-hand reds. Then pop the reds.", "Two and two make four as well."],
      ],
    },
    stairs: {
      title: "Stairs",
      stages: [
        [
          "Each column of three carries the puyo that the next one lacks. Fire the chain: set it off with a red.",
          "These are stairs, the simplest way to a long chain.",
        ],
        [
          "The blues lack their fourth. Put it on top of the greens, then pop the reds.",
          "Three in a column, and the fourth on top of the column that pops first.",
        ],
        [
          "Add a yellow step: a column of three beside the blues, and one on top of the blues. Then pop the reds.",
          "Every step adds a link.",
        ],
      ],
    },
    sandwich: {
      title: "Sandwich",
      stages: [
        ["The reds lie between blues, like a filling. Pop the reds.", "With the filling gone, the blues closed up."],
        [
          "The two greens in column 3 are the second filling. Put a blue on top of them, then pop the reds.",
          "Each sandwich is the filling of the next.",
        ],
      ],
    },
    trigger: {
      title: "The trigger",
      stages: [
        [
          "The trigger is the puyo that starts the whole chain. Drop the pair where it fires all 3 links.",
          "Start at the end that carries a puyo on top.",
        ],
        [
          "This trigger is one row off the floor. Use the other half of the pair as a step.",
          "Keep your trigger within reach.",
        ],
        ["Several colors could pop here. Find the one that fires 3 links.", "Ask what would fall after each pop."],
      ],
    },
    count: {
      title: "Counting",
      stages: [
        [
          "This pair will drop as it is. Follow the pops in your head: how many links will it fire? Press that number.",
          "Red, then green, then blue.",
        ],
        ["It looks the same, but is it? Count the links.", "A yellow fell where a blue was needed."],
        [
          "Groups that pop at the same moment are one link. How many links?",
          "Green and blue popped together, as link 2.",
        ],
      ],
    },
    dig: {
      title: "Digging",
      stages: [
        [
          "Gray nuisance never joins up. It goes when a pop touches it. Clear it all.",
          "In a match, your chains send nuisance to the other player.",
        ],
        ["Build your four greens where they touch all of the nuisance.", "One pop clears all the nuisance beside it."],
        [
          "Nuisance keeps these blues apart. Dig it out, and let the chain clear the rest.",
          "Nuisance can be a filling too.",
        ],
      ],
    },
    gtr: {
      title: "GTR and its tail",
      stages: [
        [
          "Players call this corner GTR. It is their favorite base. Pop the greens.",
          "The green L held one red away from the other three.",
        ],
        ["Build GTR yourself: drop each pair into its frames.", "That is GTR, in four pairs."],
        [
          "A chain's far end is its tail. Put a yellow on the blue in column 4, and one on the yellows. Then pop the greens.",
          "The tail runs along the floor, as far as you build it.",
        ],
      ],
    },
    own: {
      title: "Your own chain",
      stages: [
        [
          "Build a chain of 3 from the real game's pairs. Follow the coach's white marks, or your own idea. Keep column 3 low.",
          "You built that from nothing.",
        ],
        [
          "Now a chain of 5. As it grows, a large number gives its length, and small ones the order of its pops.",
          "A 5-chain of your own! Puzzle has more to solve, and Practise has more pairs.",
        ],
      ],
    },
    offset: {
      title: "Offsetting",
      stages: [
        [
          "In a match, the opponent's chains send you nuisance. Your own chain cancels it. Fire yours before it falls.",
          "Your 2 links made 5 nuisance, and cancelled all 5. That is offsetting.",
        ],
        [
          "Now 14 are waiting. A 2-chain would offset only 5. Fire all 3 links.",
          "Each link makes more than the one before: 2 links make 5, and 3 make 14.",
        ],
        [
          "14 again, but this time you have 4 links. Fire them.",
          "What is left after offsetting goes to the opponent. That is a counter.",
        ],
      ],
    },
    second: {
      title: "Firing second",
      stages: [
        [
          "The opponent has fired 4 links, and nothing falls until they end. You have only 3 links. Add a yellow on the blues, then fire.",
          "While a chain runs, the other player can go on building.",
        ],
        [
          "You have three pairs. Put a yellow on the blues and a red on the yellows, add a red in column 6, then fire.",
          "You fired second, and had time for 5 links against 4. So do not fire a big chain until it is enough, or you must.",
        ],
      ],
    },
    tail: {
      title: "A longer tail",
      stages: [
        [
          "The numbers show the order of the pops. Three purples wait under the blues. Put the fourth on top of the blues, then pop the greens.",
          "Each link of a tail keeps one puyo apart from its three, until the link before it has popped.",
        ],
        [
          "Add a yellow link. Put three yellows on the right, and the fourth on the purple in column 4. Then pop the greens.",
          "The lone yellow rode down its column, and landed beside the other three.",
        ],
        [
          "Now without frames. The reds marked 4 lack one puyo, and the purples marked 5 lack two. Add them, then pop the blues.",
          "Ask where each puyo will be once everything under it has gone.",
        ],
      ],
    },
    transition: {
      title: "The transition",
      stages: [
        [
          "A chain can grow at its start too. Three yellows hold a green away from the other greens. Pop the yellows.",
          "This is the transition. It adds a link at the chain's start, or head, and leads to the space above.",
        ],
        [
          "A green in column 1 would fire this. Put a yellow there instead, with the green on top. Then add yellows until they pop.",
          "That is covering the trigger. It is safe when the trigger's own color sits on top.",
        ],
        [
          "Now without frames. A blue in column 1 would fire this. Put a purple there, with the blue on top. Then pop the purples.",
          "New color below, old color above. That adds one link.",
        ],
      ],
    },
    floor: {
      title: "The second floor",
      stages: [
        [
          "GTR and its tail are the first floor. A yellow in column 4 would fire them. Put a red there, with the yellow on top. Then pop the reds.",
          "It is the same trick as the transition. These links are the second floor.",
        ],
        [
          "Once more. A red in column 5 would fire this. Put a blue there, with the red on top. Then pop the blues.",
          "The chain runs left along the second floor, turns, and runs right along the first.",
        ],
        [
          "The greens marked 8 lack a fourth. Find the column that will bring one down beside them. Then pop the blues.",
          "What you put on the second floor falls to the first, so it can join the tail.",
        ],
      ],
    },
    together: {
      title: "Several at once",
      stages: [
        [
          "Pop the reds and the greens with the same move.",
          "Two colors in one link score 240 here. Popped with two moves, they score 80.",
        ],
        [
          "Put a blue and a green on the reds, so that both fall to their own color. Then pop the reds.",
          "Groups that pop together make a short chain strong, and it ends quickly.",
        ],
        [
          "Make yellow pop with purple, as link 4. Lay your yellows flat on the two top purples. Then pop the greens, and watch them fall.",
          "That is one link, not two. For a longer chain, a tail's colors must arrive one after another.",
        ],
      ],
    },
    rescue: {
      title: "Digging out",
      stages: [
        [
          "Nuisance covers your chain. Build four yellows on the nuisance, with a green on top of them in column 1.",
          "The yellows dug, and the green fell onto the trigger. The digging became link 1.",
        ],
        [
          "Two layers, and a pop clears only one. Pop the yellows. Then pop your four blues, with one in column 1. The last pair has the green.",
          "Dig over the trigger's column. The rest of the nuisance can stay.",
        ],
        [
          "This trigger is too deep to dig out. Start the chain further along instead: pop the blues on the right.",
          "Half a chain now is better than a whole one too late, and it clears nuisance too.",
        ],
      ],
    },
    ten: {
      title: "Ten links",
      stages: [
        [
          "Put it all together. Start with the first floor: GTR, and then its tail. Drop each pair into its frames.",
          "Nine pairs, and the top is flat enough to build on.",
        ],
        [
          "Now the transition and the second floor. Keep to the frames. Each new color covers the trigger, with the old color on top.",
          "Eight links are ready, and a blue in column 6 would fire them.",
        ],
        [
          "Do not fire yet. Follow the frames to add two links in front: yellow with the blue on top, then purple with a yellow on top.",
          "Ten links, and nothing left over!",
        ],
        [
          "Now ten links from real pairs, which come in any order. Follow the coach's white marks, or your own idea.",
          "A 10-chain! Puzzle has the themes Tail and Head, and Practise has more pairs.",
        ],
      ],
    },
  },
});
