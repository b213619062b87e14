// Translated by a model, and not checked by a native speaker.
/** @type {import("../locale.js").Translation<"keys">} */
export default {
  keys: {
    help: "조작 키는 버튼을 눌러 바꿀 수 있습니다. 다른 조작의 키를 고르면 서로 바뀝니다.",
    waiting: "영문자, 숫자, 방향키, Space 중 하나를 누르세요. Esc를 누르면 취소합니다.",
    change: "{key}: “{action}” 키 바꾸기",
    usual: "기본 키로 되돌리기",
    gamepad:
      "게임패드(표준 배열만): 십자키와 스틱은 방향키와 같습니다. A와 B로 회전, Y로 되돌리기, X로 코치나 힌트, 시작 버튼으로 새 게임이나 다음 문제. 대전에서는 시작 버튼이 일시 정지, 선택 버튼이 새 대전입니다.",
  },
};
