// What every tab may say. Each entry is whole, so that another language can put it its own way; common/sentences.js
// explains the slots. Only boot.js speaks for itself, since it must be heard when no module loads.
export default /** @type {const} */ ({
  page: {
    tabStrip: "Playground",
    tabs: { puyo: "Puyo", monopoly: "Monopoly", check: "Check" },
    footer: "Everything runs in your browser. chainlab is not affiliated with the owners of Puyo Puyo or Monopoly.",
    updated: "A new version of chainlab is ready. Reload the page to use it.",
    language: "Language",
    manual: "Manual",
    loading: "Loading…",
    loadFailed: "Part of the page could not be loaded. Check your connection and reload the page.",
    withKey: "{label} ({key})",
    betweenSentences: " ",
    betweenFacts: ", ",
    beforeLastInList: " and ",
    stop: "Stop",
    seed: "Seed",
  },
  errors: {
    crashed: "The work stopped unexpectedly; please try again. ({cause})",
    inText: "Line {line}, column {column}: {problem}",
    inUrl: "Character {column}: {problem}",
  },
  // The engine's refusals, by reason. In English, those left out are given in the engine's own sentence.
  reasons: {
    too_small: "That number is too small: it must be from {min} to {max}.",
    too_large: "That number is too large: it must be from {min} to {max}.",
    run_too_large: "Games times turns is too large: lower either until it is at most {max}.",
    bad_card:
      "A card leads to jail, or to a square other than Go to Jail, Chance and Community Chest. Only Chance has the others.",
    cannot_hold: "That format cannot hold {loss}: share less, or use a chainlab or pon2 URL.",
    endless_turn: "With 1 face every throw is a double, so three doubles must jail or a turn might never end.",
    wait_needs_jail_ends_turn: "A player can wait in jail only if jail ends the turn. Turn that on, or pay at once.",
  },
  // What a format would lose of a position, for `reasons.cannot_hold`.
  losses: {
    queue: "a queue",
    goal: "a goal",
    nuisance: "a drop of nuisance",
    uneven_nuisance: "a drop of nuisance over 5 high, or uneven by more than 1",
    joined_goal: "a goal that joins clearing to anything but a chain of any color",
    large_goal: "a goal's number above 63",
  },
  numbers: {
    unclearDot: "{text} could mean {grouped} or {decimal}. Write it without the dot.",
    unclearComma: "A comma could be a decimal point here. Use commas only between thousands, as in 1,500.",
    notWhole: "Type a whole number, such as 6 or 1,000 or 1e6.",
    huge: "That number is far too large.",
  },
  drafts: {
    title: "Drafts",
    made: "Yours",
    recent: "Opened recently",
    name: "Name",
    nameToKeep: "Name it to keep it",
    nameOf: "Name of {title}",
    unnamed: "the draft of {time}",
    open: "Open {title}",
    remove: "Delete {title}",
    removed: "Deleted {title}.",
    undo: "Put it back",
    save: "Save all to a file",
    restore: "Restore…",
    help: "Drafts and progress are kept only in this browser. Safari clears them after a week without a visit.",
    restored: "Restored {added:# draft|# drafts}.",
    allThere: "Every draft in that file is here already.",
    noRoom:
      "Restored {added:# draft|# drafts}, but this browser would not store {failed} more. Delete some, and try again.",
    notStored: "This browser would not store that change. Its storage may be full or blocked.",
    damagedFile: "This file of drafts is damaged, so nothing was restored.",
    newerFile: "This file of drafts is from a newer version of chainlab; reloading the page may fetch that version.",
  },
});
