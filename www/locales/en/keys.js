export default /** @type {const} */ ({
  keys: {
    help: "To steer with another key, press its button here. If that key already steers, the two keys swap.",
    waiting: "Now press a letter, a digit, an arrow or Space. Esc keeps the old key.",
    change: "{key}: choose another key for “{action}”",
    usual: "Back to the usual keys",
    gamepad:
      "A gamepad's cross or stick works as the arrow keys do. A and B turn, Y takes back, X asks for help, and Start goes on to a new game or puzzle. It must have the standard layout. In a match, Start pauses and Select begins another.",
  },
});
