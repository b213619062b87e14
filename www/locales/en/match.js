export default /** @type {const} */ ({
  match: {
    you: "You",
    opponent: "Level",
    level: "Level {level}",
    clock: "Clock",
    clocks: { waits: "Off", timed: "Timed", slowed: "Slowed", slow: "Timed, {times}× slower opponent" },
    coach: "Coach",
    follow: "Follow it",
    start: "Start",
    pause: "Pause",
    another: "New match",
    resume: "Resume",
    afterMove: "After move {played} of {moves}",
    left: "This is a new match. The browser's Back returns to the other.",
    lookingBack: "The clock stands while you look back.",
    counted: "This match is counted in your record.",
    playLevel: "Play level {level}",
    retry: "Retry move {move}",
    openIn: { editor: "Open in Build", practise: "Open in Practise" },
    goal: "Your chains drop nuisance on the opponent. The first to fill column 3 to the top loses. Take your time: it waits for you.",
    ready: "The clock starts when you move your pair. A pair that you hold too long drops by itself.",
    paused: "Paused. Move your pair to go on.",
    bonus: "After an all clear, the next chain sends 30 more nuisance",
    timeLeft: "Time left for this pair",
    theirField: "The opponent's field: {puyo} puyo, of which {nuisance} are nuisance",
    summary: "Match at level {level}, {moves:# move|# moves}",
    coming: {
      nothing: "No nuisance is on its way.",
      waiting: "{total} nuisance waiting",
      atOnce: {
        afterThis: "{total} nuisance {total:falls|fall} after this pair.",
        afterPairs: "{total} nuisance {total:falls|fall} after {pairs} more pairs.",
      },
      inParts: {
        afterThis: "{first} of {total} nuisance {first:falls|fall} after this pair.",
        afterPairs: "{total} nuisance start to fall after {pairs} more pairs.",
      },
      split: "Placed like this, the pair breaks in two, which takes longer.",
      growing: "The chain is still going.",

      inSeconds: "{total} nuisance {total:comes|come} in {seconds:# second|# seconds}.",
    },
    volley: { chains: "{chains}-chain", offset: "offsets {offset}", sent: "sends {sent}" },
    // The coach's move. `back` is what a counter sends beyond what it offsets.
    reasons: {
      tops_out: "No move survives from here: take one back.",
      counters: "Offsets {incoming:the one|all #}, and sends {back} back.",
      offsets: "Offsets {nuisance} of {incoming}.",
      finishes: "Sends {nuisance}, which buries the opponent unless it answers.",
      clears_all: "Clears the field, which adds 30 nuisance to your next chain.",
      harasses: "Sends a quick {nuisance}, and keeps a longer chain for later.",
      attacks: "Fires {chains:# link|# links}, and sends {nuisance}.",
      digs: "Digs out some nuisance.",
      makes_room: "Pops a few puyo to make room.",
      prepares_answer: "Gets ready to offset {incoming:the one|all #} with the pairs in sight.",
      prepares_attack: "Gets an attack ready for the pairs in sight.",
      takes_hit: "Lets the nuisance fall, since it sees no better answer.",
      uses_time: "Builds on while the opponent's chain runs, and leaves {reach:# link|# links} in reach.",
      builds: "Builds on, and leaves {reach:# link|# links} in reach.",
    },
    outcomes: { first_wins: "You win!", second_wins: "You lose", draw: "A draw" },
    why: "What decided the match",
    causes: {
      draw: "Both fields topped out at the same moment.",
      lost: {
        stackedAlone: "You filled column 3 up to the cross yourself. Keep that column low.",
        stacked:
          "You filled column 3 up to the cross, with only {nuisance} nuisance on your field. Keep that column low.",
        worn_down: "No one chain beat you: {hits} attacks wore you down, with {nuisance} nuisance in all.",
        unanswered:
          "The opponent sent {winner_nuisance} nuisance, with a chain of {winner_chains} at best, and you offset none of it.",
        countered:
          "You fired first, and made {loser_nuisance} nuisance. The opponent answered with a chain of {winner_chains}, and made {winner_nuisance}.",
        outgunned:
          "The opponent fired a chain of {winner_chains}, and made {winner_nuisance} nuisance against your {loser_nuisance}.",
      },
      won: {
        stackedAlone: "The opponent filled column 3 up to the cross by itself.",
        stacked: "The opponent filled column 3 up to the cross, with only {nuisance} nuisance on its field.",
        worn_down: "You wore the opponent down with {hits} attacks, and {nuisance} nuisance in all.",
        unanswered:
          "You sent {winner_nuisance} nuisance, with a chain of {winner_chains} at best, and the opponent offset none of it.",
        countered:
          "The opponent fired first, and made {loser_nuisance} nuisance. You answered with a chain of {winner_chains}, and made {winner_nuisance}.",
        outgunned:
          "You fired a chain of {winner_chains}, and made {winner_nuisance} nuisance against the opponent's {loser_nuisance}.",
      },
    },
    turningPoint: {
      looking: "Looking for the move that mattered…",
      none: "The coach tried from several of your moves, and found no one move to blame.",
      found: "Move {move} was the turning point. In your place the coach wins from there, but not after your move.",
      better: "The coach's move {move}: {reason}",
      here: "In your place, the coach wins from here. Look for a better move, or ask it.",
    },
    plot: {
      label: "Both sides' chain in reach and nuisance, move by move",
      reach: "Chain in reach",
      nuisance: "Nuisance, fallen and waiting",
      turn: "Move {move}",
    },
    counts:
      "This match counts in your record if you use no help: no coach, no changed move, and neither of these buttons.",
    uncounted: {
      coach: "You asked the coach, so this match does not count in your record.",
      again:
        "You changed a move, or played these pairs differently before, so this match does not count in your record.",
      url: "This match came with its moves in a URL, so it does not count in your record.",
      studied: "You opened this match in another task, so it does not count in your record.",
      slow: "The opponent is slowed, so this match does not count in your record.",
    },
    record: {
      title: "Your matches without help",
      result: "{wins:# win|# wins}, {losses:# loss|# losses}",
    },
    shared: {
      moves: "It holds both sides' moves, and replays this very match.",
      movesElsewhere:
        "That site has no matches. It gets your pairs as you placed them, without the opponent or any nuisance.",
      start: "It deals the same pairs against the same level, without any moves.",
      startElsewhere: "That site has no matches. It gets only an empty field.",
    },
    tooLong: "A match holds at most {most} of your moves. Start a new one.",
    damaged: "The match in this URL is damaged or was cut short. Copy the whole URL again.",
  },
});
