// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"picture">} */
export default {
  picture: {
    title: "画像からの読み取り",
    busy: "画像を読み取っています…",
    unreadable: "{name}を画像として開けません。{most}ピクセル以下のPNGかJPEGを使ってください。",
    withheld:
      "このブラウザーでは、{name}のピクセルをページから読み取れません。スクリーンショットを撮って、それを使ってください。",
    tooLarge: "{name}は{pixels}ピクセルあり、上限の{most}を超えています。フィールドの周りを切り抜いてください。",
    check: "画像と見比べてください。直すには、ぷよを選んでマスをタップします。",
    unsure: "「!」の{cells}マスを確認してください。直すには、ぷよを選んでマスをタップします。",
    notFound: "フィールドが見つかりません。写っていれば、黄色い枠をドラッグして合わせてください。",
    empty: "枠の中にぷよがありません。枠をフィールドに合わせてください。",
    help: "枠は6列×12段に合わせます。枠や角をドラッグするか、枠を選んで矢印キーで動かします（Shift＋矢印で大きさを変更）。画像はこの端末の外には送られません。",
    outline: "フィールドの枠",
    unsureCell: "要確認",
    side: "読み取るフィールド",
    left: "左",
    right: "右",
    accept: "編集で開く",
    opened: "画像のフィールドを開きました。",
  },
};
