// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"command">} */
export default {
  command: {
    help: `使い方:
  chainlab check puyo -- COMMAND…           Baekjoon 11559のプログラムの反例を探す
    --grids N           試す盤面の数（200）
    --seed N            13個目以降の盤面のシード（0）
    --timeout SECONDS   盤面ごとの制限時間（5秒）
    --jobs N            同時に実行する数（コア数）
  chainlab check monopoly --faces N [FILE]  Project Euler 84の40マスの結果から間違いを探す
    --visits N          割合やパーセントの元になった回数（1,000,000）
  chainlab count [FILE]                     Baekjoon 11559の答えを出す
  chainlab simulate FACES GAMES TURNS       Project Euler 84の答えを出す
    --seed N            同じ出目を再現する
  chainlab --version                        バージョンを表示する

FILEを省くと標準入力を読みます。--jsonを付けると、結果を1行のJSONで出力します。
終了コードは、すべて一致すれば0、一致しなければ1、判定できなければ2です。

例:
  chainlab check puyo -- python3 main.py
  python3 euler84.py | chainlab check monopoly --faces 4`,
    usage: "使い方: {usage}",
    unknownCommand: "「{typed}」というコマンドはありません。",
    unknownOption: "このコマンドに{name}というオプションはありません。",
    noValue: "{name}の後に数を指定してください。",
    noFile: "ファイル「{name}」が見つかりません（{code}）。",
    notRead: "「{name}」をファイルとして読めません（{code}）。",
    about: "{name}：{problem}",
    outOfRange: "{name}は{least}～{most}の数にしてください。",
    noFaces: "--faces 4のように、サイコロの面の数を指定してください。",
    awaitingInput: "テキストを貼り付け、改行してからCtrl+Dを押してください。",
    awaitingInputOnWindows: "テキストを貼り付け、改行してからCtrl+ZとEnterを押してください。",
    notFound:
      "コマンド「{name}」が見つかりません。シェルは使わないため、「-- python3 main.py」や「-- ./a.out」のように、引用符で囲まずに指定してください。",
    notStarted:
      "コマンド「{name}」を起動できません（{code}）。スクリプトは「-- python3 main.py」のようにインタプリタを前に付けてください。",
    trying: "盤面を試しています（{grid}/{grids}）…",
    shrinking: "反例を小さくしています（ぷよ{puyo}個）…",
    passed: "{grids}個の盤面すべてで正解です。",
    unsteady:
      "一度失敗した盤面が、単独で実行すると正解になりました。同時に動くプログラムが同じファイルを使っているか、答えが実行ごとに変わる可能性があります。",
    failed: "盤面{number}で失敗しました。見つかった最小の反例です（ぷよ{puyo}個）：",
    neverAnswered:
      "試したどの盤面でも正常に動かなかったため、判定できませんでした。標準入力から盤面を読み、数を1つ出力し、終了コード0で終わる必要があります。最初の盤面での結果：",
    varies: "この盤面への答えが、実行ごとに変わります。初期化していない変数や、集合の順序を確認してください。",
    expected: "正しい答えは{chains}です。",
    ends: {
      answered: "プログラムの出力は{answer}でした。",
      garbled: "プログラムの出力が1つの数ではありません。",
      silent: "プログラムは何も出力しませんでした。",
      crashed: "プログラムが異常終了しました（終了状態{exit}）。",
      hung: "プログラムが{seconds}秒たっても終わりません。",
      flooded: "プログラムの出力が止まりません。",
    },
    output: "出力の先頭：",
    errors: "エラー出力の末尾：",
    afterLinks: "各連鎖の後の盤面：",
    url: "このURLをchainlabのぷよぷよタブに貼り付けると再生できます：",
  },
};
