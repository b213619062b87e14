// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"keys">} */
export default {
  keys: {
    help: "操作キーは、ボタンを押すと変更できます。ほかの操作のキーを選ぶと、入れ替わります。",
    waiting: "英字、数字、矢印、Spaceのどれかを押してください。Escで中止します。",
    change: "{key}：「{action}」のキーを変更",
    usual: "キーを初期設定に戻す",
    gamepad:
      "ゲームパッド（標準配列のみ）：十字キーとスティックは矢印キーと同じです。AとBで回転、Yで1手戻す、Xでコーチやヒント、スタートで次のツモや問題。対戦ではスタートで一時停止、セレクトで新しい対戦です。",
  },
};
