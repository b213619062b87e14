// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"editor">} */
export default {
  editor: {
    examples: {
      label: "例",
      practise: "この形を練習する",
      names: {
        stairs: "階段積み",
        sandwich: "挟み込み",
        gtr: "GTR",
        baekjoon: "Baekjoonの入力例",
        chain18: "18連鎖",
        chain19: "19連鎖",
      },
      notes: {
        stairs: "階段積み：縦3個の上に、次の列に足りない1個を乗せます。隅の赤を削除すると発火点が出ます。",
        sandwich: "挟み込み：各色の間に前の色を挟み、それが消えるとつながります。",
        gtr: "GTR：緑のL字が赤1個を残りの3個から離しています。壁から下りてきた連鎖を折り返せます。",
        baekjoon: "Baekjoon Online Judge 11559番「Puyo Puyo」の入力例です。答えは3です。",
        chain18: "72個を4個ずつ消し、1個も余りません。「生成」で別の形も作れます。",
        chain19: "最大連鎖には76個必要なので、13段目も使います。13段目のぷよは落ちるまでつながりません。",
      },
    },
    welcome: { rule: "同じ色が4個つながると消えます。落ちたぷよがまた消えると連鎖です。", learn: "遊び方を学ぶ" },
    tools: "ツール",
    links: "{links}連鎖",
    palette: {
      insert: "差し込む",
      insertHint: "上のぷよを持ち上げて差し込む。消しゴムでは抜いて詰める",
      clear: "空にする",
      clearHint: "フィールド、ツモ、クリア条件を削除する",
      hard: "固ぷよを置く",
    },
    triggers: {
      title: "発火点",
      depth: "追加する個数の上限",
      upTo: "{count} 個まで",
      ghosts: "ゴースト",
      added: "{column}列目に{color}",
      column: "{column}列",
      apply: "追加",
      applyThese: "{added}を追加",
      searching: "探索中…",
      none: "{count}個までの追加では発火しません。",
      show: "発火点を表示する",
    },
    transform: {
      shift: { left: "左にずらす", right: "右にずらす", up: "上にずらす", down: "下にずらす" },
      swap: "入れ替え",
      one: "入れ替える色",
      other: "入れ替える相手の色",
    },
    text: {
      label: "連鎖する前のフィールド",
      legend: "R G B Y Pは色、Oはおじゃま、Hは固ぷよ、「.」は空きです。最後の行が1段目です。",
    },
    generate: {
      links: "連鎖数",
      start: "生成",
      progress: "生成中",
    },
  },
};
