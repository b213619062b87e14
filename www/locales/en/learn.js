export default /** @type {const} */ ({
  learn: {
    title: "Lesson",
    all: "Lessons",
    done: "done",
    stage: "Part {stage} of {stages}",
    nextLesson: "Next lesson",
    toMatch: "On to a match",
    counts: "How many links it will fire",
    shared: "It holds this part of the lesson, without any moves.",
    outcomes: { passed: "Well done!", failed: "Not yet" },
    remarks: {
      elsewhere: "That is not in the frames. Both the places and the colors must match.",
      nothingPopped: "Nothing popped.",
      takesFour: "It takes four of one color that touch.",
      onlyThree: "Only three {color} touch, and it takes four.",
      onlyThrees: "Each outlined group has only three, and it takes four.",
      tooShort: "That made {chains:# link|# links}, and you need {links}.",
      tooEarly: "That popped too soon. Build first, and let only the last pair pop.",
      nuisanceLeft: "{count} nuisance stayed: no pop touched {count:it|them}.",
      hit: "So the nuisance fell.",
      tooSlow: "The nuisance fell first. A flat pair that splits takes longer to land.",
      toppedOut: "Column 3 reached the cross, which ends the game.",
      firedSome: "That fired {chains:# link|# links}. Build on, or take it back.",
      longer: "More than {count}. What falls after each pop?",
      shorter: "Fewer than {count}. Does every fall make four?",
    },
    coach: {
      thinking: "The coach is thinking…",
      lost: "No move survives from here: take one back.",
      fires: "The marked move fires {chains:# link|# links}!",
      moves: {
        nearer: "The marked move makes the chain easier to start.",
        ready: "The marked move gets the chain ready to fire.",
        longer: "The marked move makes the chain longer.",
        joins: "The marked move puts a color beside its own.",
        prepares: "The marked move prepares a later link.",
        spare: "This pair is no use yet, so the marked move keeps it out of the way.",
      },
    },
    // For each stage in tasks/learn/lessons.js: what to do, and what is said once it is done.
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
          [
            "Four puyo of one color pop when they touch. Add a red to these three.",
            "Four reds touched, so they popped.",
          ],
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
            "The greens are the second filling. Put a blue on top of them, then pop the reds.",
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
          [
            "Build your four greens where they touch all of the nuisance.",
            "One pop clears all the nuisance beside it.",
          ],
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
    },
  },
});
